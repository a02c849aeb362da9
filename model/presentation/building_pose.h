#pragma once

#include "model/animation/posed_model.h"
#include "model/battle/frame.h"
#include "model/structures/compiled_structure.h"

namespace sandtable {

/// How one building is posed on one frame: the counterpart of `UnitPose`. Each `body` is one of its
/// structure's two, and must have a skin.
class BuildingPose {
public:
    BuildingPose(const Battle& battle, const Frame& frame, const BuildingInstance& building)
        : m_battle(battle), m_frame(frame), m_building(building) {}

    /// From the structure's space to the world.
    [[nodiscard]] Transform worldTransform() const;

    /// Whether any of its parts has fallen.
    [[nodiscard]] bool isDamaged() const;

    /// The body with its debris where that has fallen to. Pieces that are gone or are yet to come
    /// are hidden.
    [[nodiscard]] PosedModel posedModel(const CompiledStructure::Body& body) const;

    /// The same as each node's transform. A hidden piece has no size.
    [[nodiscard]] Pose nodeTransforms(const CompiledStructure::Body& body) const {
        return nodeTransformsOf(posedModel(body));
    }

private:
    const Battle& m_battle;
    const Frame& m_frame;
    const BuildingInstance& m_building;
};

} // namespace sandtable
