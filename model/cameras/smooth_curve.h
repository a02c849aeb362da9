#pragma once

#include <span>

namespace sandtable {

struct CurvePoint {
    int frame = 0;
    double value = 0;
    bool isJump = false; ///< The curve rests at the point before, and starts afresh from this.
};

/// A monotone cubic through the points, which are in order and not empty. It eases out of the first
/// and into the last, and never overshoots.
double smoothValue(std::span<const CurvePoint> points, int frame);

} // namespace sandtable
