#pragma once

#include <span>

namespace sandtable {

/// One key of the curve that `smoothValue` evaluates.
struct CurvePoint {
    int frame = 0;
    double value = 0;
    /// If set, the curve holds the previous point's value and then jumps to this point.
    bool isJump = false;
};

/// Evaluates a monotone cubic through the points, which must be in order and not empty. The curve
/// eases out of the first point and into the last, and never overshoots.
double smoothValue(std::span<const CurvePoint> points, double frame);

} // namespace sandtable
