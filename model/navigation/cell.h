#pragma once

#include <cstdint>

namespace sandtable {

/// An index in a `NavGrid`, row by row.
using Cell = std::int32_t;
constexpr Cell noCell = -1;

} // namespace sandtable
