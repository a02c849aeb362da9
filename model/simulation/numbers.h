#pragma once

#include <cstdint>

namespace sandtable {

/// Units are numbered from 0 in the order of their placements.
using UnitNumber = std::int32_t;
constexpr UnitNumber noUnit = -1;

/// An index in `Battle::sides`.
using SideNumber = std::int32_t;

/// An index in `Battle::companies`.
using CompanyNumber = std::int32_t;

} // namespace sandtable
