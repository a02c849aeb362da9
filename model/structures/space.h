#pragma once

#include "model/core/record_type.h"
#include "model/platform/export.h"

#include <glm/glm.hpp>

namespace sandtable {

/// The units and axes in which an entity's bones and volumes are given.
enum class Space {
    Metres, ///< Y up, and Z ahead.
    Game,   ///< Twenty units to a metre, Z up, and X ahead.
};

/// Returns the matrix from the space to metres with Y up.
SANDTABLE_API glm::mat4 toMetres(Space space);

/// Converts a transform from the units and axes of one space to those of another.
SANDTABLE_API glm::mat4 converted(const glm::mat4& matrix, Space from, Space to);

/// The fields that place a record in its owner's space. They can express any affine matrix.
struct SANDTABLE_API Placed {
    Setting<glm::dvec3> position{glm::dvec3(0)};
    Setting<glm::dvec3> turn{glm::dvec3(0)}; ///< Degrees about X, then Y, then Z.
    Setting<glm::dvec3> scale{glm::dvec3(1)};
    Setting<glm::dvec3> shear{glm::dvec3(0)}; ///< X per unit of Y, X per Z, and Y per Z.

    [[nodiscard]] glm::mat4 matrix() const;
    /// Sets the fields from a matrix. Values are rounded to the digits that a float has, and a
    /// field that then equals its default is left unset.
    void setMatrix(const glm::mat4& matrix);
};

SANDTABLE_API Field positionField();
/// Returns all four fields of `Placed`, starting with `positionField`.
SANDTABLE_API std::vector<Field> placedFields();

/// Rounds to six significant digits and at most five decimals, which hides floating-point noise.
SANDTABLE_API glm::dvec3 withoutFloatNoise(glm::dvec3 vector);

inline glm::vec3 transformed(const glm::mat4& matrix, glm::vec3 point) {
    return matrix * glm::vec4(point, 1);
}

} // namespace sandtable
