#pragma once

#include <cstdint>

namespace sandtable {

/// The index of a cell in a `NavGrid`, row by row.
using Cell = std::int32_t;
constexpr Cell noCell = -1;

} // namespace sandtable
