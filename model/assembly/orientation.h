#pragma once

#include "model/assets/model.h"
#include "model/assets/model_record.h"
#include "model/platform/export.h"

namespace sandtable {

/// How a character stands in its file. The two axes are at right angles.
struct SANDTABLE_API Orientation {
    Axis up = Axis::PlusY;
    Axis facing = Axis::PlusZ;

    /// Returns the rotation that makes the character stand along +Y and face +Z.
    [[nodiscard]] glm::mat4 matrix() const;

    bool operator==(const Orientation&) const = default;
};

glm::vec3 directionOf(Axis axis);
SANDTABLE_API bool areAtRightAngles(Axis a, Axis b);

/// Guesses the up axis from what the file declares, from the plane that the model stands on, or
/// else from the positions of its feet, hips and head.
SANDTABLE_API Axis guessUp(const Model& model);

/// Guesses the facing axis from the way that the model walks, or else from its left and right
/// sides. The model's first node must be an unmoved root; its matrix is changed and then restored.
SANDTABLE_API Axis guessFacing(Model& model, Axis up);

} // namespace sandtable
