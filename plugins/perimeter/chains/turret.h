#pragma once

#include "model/core/field.h"

namespace sandtable::perimeter {

/// The nodes by which the game aims a chain set's weapon. An export leaves the entry's name for a
/// node unchanged while its setting is unset.
struct Turret : ExtensionData<Turret> {
    static std::vector<Field> fields();

    Setting<QString> yawNode;
    Setting<QString> pitchNode;

    // The logic model's nodes are named here without `logicPrefix`.
    Setting<QString> logicYawNode;
    Setting<QString> logicPitchNode;
    Setting<QString> targetingNode;

    Setting<glm::dvec3> target{glm::dvec3(0)}; ///< The point that the preview aims at.
};

} // namespace sandtable::perimeter
