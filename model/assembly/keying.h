#pragma once

#include "model/assets/model.h"
#include "model/assets/model_fixes.h"
#include "model/platform/export.h"

namespace sandtable {

/// The values of a node's keys on one frame, relative to its rest transform.
struct SANDTABLE_API KeyedPose {
    static KeyedPose of(const KeyedClip& clip, const QString& node, int frame);

    glm::vec3 move{0};
    glm::vec3 turn{0};
    glm::vec3 scale{1};
};

/// Adds the clip to the model, or overrides the clip of the same name. A node whose opacity or
/// texture is keyed gets materials of its own. Returns a warning for each node that the model
/// lacks.
SANDTABLE_API Diagnostics apply(const KeyedClip& keyed, Model& model);

/// Returns the matrix of a rotation in degrees about X, then Y, then Z.
SANDTABLE_API glm::mat4 eulerRotation(glm::vec3 degrees);

} // namespace sandtable
