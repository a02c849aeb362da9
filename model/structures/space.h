#pragma once

#include "model/core/record_type.h"
#include "model/platform/export.h"

#include <glm/glm.hpp>

namespace sandtable {

enum class Space {
    Metres, ///< Y up, and Z ahead.
    Game,   ///< Twenty units to a metre, Z up, and X ahead.
};

/// From that space to metres with Y up.
SANDTABLE_API glm::mat4 toMetres(Space space);

/// A placing of something in one space, as it reads when both are in the other.
SANDTABLE_API glm::mat4 converted(const glm::mat4& matrix, Space from, Space to);

/// The part of a record that places it in its owner's space. Any affine matrix can be given.
struct SANDTABLE_API Placed {
    Setting<glm::dvec3> position{glm::dvec3(0)};
    Setting<glm::dvec3> turn{glm::dvec3(0)}; ///< Degrees about X, then Y, then Z.
    Setting<glm::dvec3> scale{glm::dvec3(1)};
    Setting<glm::dvec3> shear{glm::dvec3(0)}; ///< X by Y, X by Z, and Y by Z.

    [[nodiscard]] glm::mat4 matrix() const;
    /// Rounds to the digits that a float has, and leaves unset what is then at its default.
    void setMatrix(const glm::mat4& matrix);
};

SANDTABLE_API Field positionField();
/// That, and the other three.
SANDTABLE_API std::vector<Field> placedFields();

/// To six significant digits and at most five decimals, which hides the noise of floats.
SANDTABLE_API glm::dvec3 tidied(glm::dvec3 vector);

inline glm::vec3 transformed(const glm::mat4& matrix, glm::vec3 point) {
    return matrix * glm::vec4(point, 1);
}

} // namespace sandtable
