#pragma once

#include "model/core/branchless.h"

#include <glm/vec2.hpp>
#include <glm/vec3.hpp>

#include <algorithm>
#include <cmath>
#include <numbers>

// Headings are in degrees: 0 faces +Z and 90 faces +X. A ground-plane vector holds (x, z).
// The trigonometry is our own because the C library's results differ between systems in the last
// bit, and a battle must be the same on all of them.
namespace sandtable {

constexpr float radiansPerDegree = std::numbers::pi_v<float> / 180;

/// Whether the angle is too large for `wrapOnce`, which adds or subtracts at most one turn.
inline bool needsFullWrap(float degrees) {
    return std::abs(degrees) >= 540;
}

/// A branch-free `wrapDegrees`, for an angle for which `needsFullWrap` is false.
inline float wrapOnce(float degrees) {
    return degrees - select(degrees > 180, 360, select(degrees <= -180, -360, 0));
}

/// Wraps an angle into (-180, 180].
inline float wrapDegrees(float degrees) {
    return wrapOnce(needsFullWrap(degrees) ? std::fmod(degrees, 360.0F) : degrees);
}

/// A branch-free `directionOf`, for a heading within (-180, 180].
inline glm::vec2 directionOfWrapped(float wrapped) {
    const int quadrant = static_cast<int>((wrapped + 405) / 90) - 4;
    const float a = (wrapped - 90 * static_cast<float>(quadrant)) * radiansPerDegree;
    const float a2 = a * a;
    const float sine = a * (1 - a2 / 6 * (1 - a2 / 20 * (1 - a2 / 42 * (1 - a2 / 72))));
    const float cosine = 1 - a2 / 2 * (1 - a2 / 12 * (1 - a2 / 30 * (1 - a2 / 56)));
    const bool isAcross = (quadrant & 1) != 0;
    return {negatedIf((quadrant & 2) != 0, select(isAcross, cosine, sine)),
            negatedIf(((quadrant + 1) & 2) != 0, select(isAcross, sine, cosine))};
}

/// Returns the unit vector along a heading, which is also its (sine, cosine). Exact on the axes.
inline glm::vec2 directionOf(float heading) {
    return directionOfWrapped(wrapDegrees(heading));
}

/// Returns the heading of a vector, or 0 for the zero vector. It is branch-free.
inline float headingOf(glm::vec2 direction) {
    const float across = std::abs(direction.x);
    const float along = std::abs(direction.y);
    const float small = std::min(across, along);
    const float large = std::max(across, along);
    // Measuring from the nearer of 0° and 45° keeps the series' argument under tan 22.5°.
    const bool diagonal = small > 0.41421356F * large;
    const float t = select(diagonal, small - large, small) / select(diagonal, small + large, large);
    const float t2 = t * t;
    const float tail = 1.0F / 7 - t2 * (1.0F / 9 - t2 * (1.0F / 11 - t2 / 13));
    const float series = t * (1 - t2 * (1.0F / 3 - t2 * (1.0F / 5 - t2 * tail)));
    float degrees = series / radiansPerDegree + select(diagonal, 45, 0);
    degrees = select(across > along, 90 - degrees, degrees);
    degrees = select(direction.y < 0, 180 - degrees, degrees);
    return select(large == 0, 0, negatedIf(direction.x < 0, degrees));
}

/// Projects a point onto the ground plane.
inline glm::vec2 onGround(glm::vec3 point) {
    return {point.x, point.z};
}

inline float squared(float value) {
    return value * value;
}

inline float squaredLength(glm::vec2 vector) {
    return vector.x * vector.x + vector.y * vector.y;
}

/// Returns the vector, shortened to that length if it is longer.
inline glm::vec2 limitedTo(float most, glm::vec2 vector) {
    const float length2 = squaredLength(vector);
    return length2 > squared(most) ? vector * (most / std::sqrt(length2)) : vector;
}

/// Returns the unit vector along a vector, or zero for zero.
inline glm::vec2 unitOrZero(glm::vec2 vector) {
    const float length2 = squaredLength(vector);
    return length2 > 0 ? vector / std::sqrt(length2) : vector;
}

/// Returns the value moved towards the goal by at most `most`.
inline float movedTowards(float value, float goal, float most) {
    return std::clamp(goal, value - most, value + most);
}

} // namespace sandtable
