#include "model/cameras/smooth_curve.h"

#include <algorithm>

namespace sandtable {
namespace {

/// Returns the slope per frame from the previous point to this one, or 0 where the curve does not
/// run between them.
double slopeInto(std::span<const CurvePoint> points, std::size_t index) {
    if (index == 0 || index == points.size() || points[index].isJump ||
        points[index].frame == points[index - 1].frame) {
        return 0;
    }
    return (points[index].value - points[index - 1].value) /
           (points[index].frame - points[index - 1].frame);
}

/// Returns the harmonic mean of the slopes on either side, which is never steep enough to
/// overshoot.
double tangentAt(std::span<const CurvePoint> points, std::size_t index) {
    const double before = slopeInto(points, index);
    const double after = slopeInto(points, index + 1);
    return before * after > 0 ? 2 * before * after / (before + after) : 0;
}

} // namespace

double smoothValue(std::span<const CurvePoint> points, double frame) {
    const auto next = static_cast<std::size_t>(
        std::ranges::upper_bound(points, frame, {}, &CurvePoint::frame) - points.begin());
    if (next == 0) {
        return points.front().value;
    }
    const CurvePoint& from = points[next - 1];
    if (next == points.size() || points[next].isJump) {
        return from.value;
    }
    const double frames = points[next].frame - from.frame;
    const double elapsed = (frame - from.frame) / frames;
    const double remaining = 1 - elapsed;
    return from.value + (points[next].value - from.value) * elapsed * elapsed * (3 - 2 * elapsed) +
           frames * elapsed * remaining *
               (tangentAt(points, next - 1) * remaining - tangentAt(points, next) * elapsed);
}

} // namespace sandtable
