#pragma once

#include <cstddef>
#include <vector>

namespace sandtable {

/// Asks the system to back a memory range with large pages, if it has them. The range must not have
/// been touched yet.
void askForLargePages(void* memory, std::size_t bytes);

/// Resizes a table that is about to be refilled and then read at random, using large pages to avoid
/// TLB misses. The old contents are lost if the table has to be reallocated.
template <class Item> void resizeOnLargePages(std::vector<Item>& table, std::size_t size) {
    if (size > table.capacity()) {
        table = std::vector<Item>();
        table.reserve(size + size / 8);
        askForLargePages(table.data(), table.capacity() * sizeof(Item));
    }
    table.resize(size);
}

} // namespace sandtable
