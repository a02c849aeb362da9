#pragma once

#include <cstddef>
#include <vector>

namespace sandtable {

/// Asks the system to back that memory with large pages, if it has them. It must not yet have been
/// used.
void askForLargePages(void* memory, std::size_t bytes);

/// For a table that is about to be filled anew, and then read all over. With small pages, a long
/// one keeps the processor looking them up.
template <class Item> void resizeOnLargePages(std::vector<Item>& table, std::size_t size) {
    if (size > table.capacity()) {
        table = std::vector<Item>();
        table.reserve(size + size / 8);
        askForLargePages(table.data(), table.capacity() * sizeof(Item));
    }
    table.resize(size);
}

} // namespace sandtable
