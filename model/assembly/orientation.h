#pragma once

#include "model/assets/model.h"
#include "model/assets/model_record.h"

namespace sandtable {

/// How a character stands in its file. The two axes are at right angles.
struct Orientation {
    Axis up = Axis::PlusY;
    Axis facing = Axis::PlusZ;

    /// Turns the character so that it stands along +Y and looks along +Z.
    [[nodiscard]] glm::mat4 matrix() const;

    bool operator==(const Orientation&) const = default;
};

bool areAtRightAngles(Axis a, Axis b);

/// From where its head and feet are, or else from the plane that it stands on.
Axis guessUp(const Model& model);

/// From the way that it walks, or else from its left and right sides. The model's first node must
/// be an unmoved root, which is borrowed to stand it up meanwhile.
Axis guessFacing(Model& model, Axis up);

} // namespace sandtable
