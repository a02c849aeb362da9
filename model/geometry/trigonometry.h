#pragma once

#include "model/platform/export.h"

#include <glm/gtc/quaternion.hpp>

// Trigonometry in degrees, with the same result to the last bit on every system, which the C
// library does not give. Whatever a battle or a game's file depends on uses these functions, or the
// quicker ones of heading.h.
namespace sandtable {

/// Accurate to a few units in the last place, and exact at multiples of 90°. So is `cosine`.
SANDTABLE_API double sine(double degrees);
SANDTABLE_API double cosine(double degrees);

/// Returns the angle of the point (x, y) from the X axis in (-180, 180], or 0 for the origin.
SANDTABLE_API double arcTangent(double y, double x);

/// Returns the rotation about a unit vector, anticlockwise as seen from its tip.
template <class T> glm::qua<T> rotationAbout(glm::vec<3, T> axis, double degrees) {
    return {static_cast<T>(cosine(degrees / 2)), axis * static_cast<T>(sine(degrees / 2))};
}

/// Returns the same rotation as a matrix. The axis may have any length but 0.
inline glm::mat4 rotationMatrixAbout(glm::vec3 axis, double degrees) {
    return glm::mat4_cast(rotationAbout(glm::normalize(glm::dvec3(axis)), degrees));
}

/// Returns the rotation about X, then about Y and then about Z.
inline glm::dquat rotationByEulerAngles(glm::dvec3 degrees) {
    return rotationAbout(glm::dvec3(0, 0, 1), degrees.z) *
           rotationAbout(glm::dvec3(0, 1, 0), degrees.y) *
           rotationAbout(glm::dvec3(1, 0, 0), degrees.x);
}

} // namespace sandtable
