#pragma once

#include "model/core/field.h"

namespace sandtable::perimeter {

/// The nodes by which the game aims a chain set's weapon. An export leaves each name as the entry
/// has it, while it is unset.
struct Turret : ExtensionData<Turret> {
    static std::vector<Field> fields();

    Setting<QString> yawNode;
    Setting<QString> pitchNode;

    // The names of the logic model's nodes are without `logicPrefix`.
    Setting<QString> logicYawNode;
    Setting<QString> logicPitchNode;
    Setting<QString> targetingNode;

    Setting<glm::dvec3> target{glm::dvec3(0)}; ///< What the preview aims at.
};

} // namespace sandtable::perimeter
