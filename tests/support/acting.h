#pragma once

#include "model/presentation/close_pose.h"
#include "tests/support/tactics.h"

// Scenes and measurements for the tests of close poses, riders and kits.
namespace sandtable {

/// A `<model>` for each of the example figures and props, named as its file is.
QByteArray exampleModels();

/// A `<terrain>` of 100 m that rises towards +Z at that angle. Its heightmap is written to the
/// folder.
QByteArray slopeOf(float degrees, const Scratch& folder);

/// The model that a unit is drawn with.
const Model& modelOf(const Battle& battle, UnitNumber unit);

/// A unit's close pose in the world, with its ragdoll waited for.
struct Figure {
    Figure(const Battle& battle, const Frame& frame, UnitNumber unit, RagdollCache& ragdolls);
    Figure(const Battle& battle, const Frame& frame, UnitNumber unit = 0);

    [[nodiscard]] glm::vec3 positionOf(const QString& node) const;
    /// The vertices that are drawn, and that the node or one under it moves the most. Without a
    /// name, all that are drawn.
    [[nodiscard]] std::vector<glm::vec3> verticesOf(const QString& node = {}) const;

    PosedModel pose; ///< Its matrices are in the world.
    KitOptions outfit;
};

} // namespace sandtable
