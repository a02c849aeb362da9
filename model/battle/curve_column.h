#pragma once

#include <cstdint>

namespace sandtable {

/// Where a frame keeps a curve's smoothed signals. Only the curves that can move a muzzle affect
/// the fight.
enum class CurveColumn : std::uint8_t { Muzzle, Cosmetic };

/// A value for each `CurveColumn`.
template <class Value> struct ByCurveColumn {
    Value& operator[](CurveColumn column) {
        return column == CurveColumn::Muzzle ? muzzle : cosmetic;
    }
    const Value& operator[](CurveColumn column) const {
        return column == CurveColumn::Muzzle ? muzzle : cosmetic;
    }

    Value muzzle{};
    Value cosmetic{};

    bool operator==(const ByCurveColumn&) const = default;
};

} // namespace sandtable
