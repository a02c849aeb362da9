#pragma once

#include <algorithm>
#include <optional>
#include <vector>

namespace sandtable {

/// Returns the index of the first item that matches, or none.
template <class T, class Matches>
std::optional<int> indexOf(const std::vector<T>& items, Matches matches) {
    const auto found = std::find_if(items.begin(), items.end(), matches);
    return found == items.end() ? std::nullopt
                                : std::optional(static_cast<int>(found - items.begin()));
}

} // namespace sandtable
