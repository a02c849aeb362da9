#pragma once

#include "model/assets/model.h"

namespace sandtable {

/// Where a rider sits on a mount that is at rest, in the mount's space.
struct Saddle {
    int bone = 0;
    glm::vec3 seat{0};
    float halfWidth = 0; ///< Of the mount under the seat.
};

/// Finds the mount's top surface over the bone. Without a bone it takes a node that is named as a
/// saddle, or else the back between the legs, and the bone that moves the surface there.
SANDTABLE_API Saddle saddleOf(const Model& mount, std::optional<int> bone);

} // namespace sandtable
