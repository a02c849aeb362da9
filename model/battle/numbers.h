#pragma once

#include <cstddef>
#include <cstdint>

namespace sandtable {

/// Units are numbered from 0 in the order of their placements.
using UnitNumber = std::int32_t;
constexpr UnitNumber noUnit = -1;

/// A range of consecutive units. It replaces `std::views::iota`, which Debian's clang-tidy cannot
/// parse.
struct UnitRange {
    struct Iterator {
        using value_type = UnitNumber;
        using difference_type = std::ptrdiff_t;

        UnitNumber operator*() const { return unit; }
        Iterator& operator++() { return *this = {unit + 1}; }
        Iterator operator++(int) { return {unit++}; }
        bool operator==(const Iterator&) const = default;

        UnitNumber unit = 0;
    };

    [[nodiscard]] Iterator begin() const { return {first}; }
    [[nodiscard]] Iterator end() const { return {pastLast}; }
    [[nodiscard]] int count() const { return pastLast - first; }

    UnitNumber first = 0;
    UnitNumber pastLast = 0;
};

/// Parts are numbered from 0 in the order of their buildings.
using PartNumber = std::int32_t;
constexpr PartNumber noPart = -1;

/// A range of consecutive parts.
struct PartRange {
    PartNumber first = 0;
    PartNumber pastLast = 0;

    bool operator==(const PartRange&) const = default;
};

/// An index in `Battle::sides`.
using SideNumber = std::int32_t;

/// An index in `Battle::armies`.
using ArmyNumber = std::int32_t;

} // namespace sandtable
