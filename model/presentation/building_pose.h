#pragma once

#include "model/animation/posed_model.h"
#include "model/battle/frame.h"
#include "model/platform/export.h"
#include "model/presentation/collapse_cache.h"
#include "model/structures/compiled_structure.h"

namespace sandtable {

/// How one building is posed on one frame: the counterpart of `UnitPose`. A `mergedModel` argument
/// is the structure's standing or wrecked model, and must have a skin.
class SANDTABLE_API BuildingPose {
public:
    BuildingPose(const Battle& battle, const Frame& frame, const BuildingInstance& building)
        : m_battle(battle), m_frame(frame), m_building(building) {}

    /// From the structure's space to the world.
    [[nodiscard]] Transform worldTransform() const;

    /// Whether any of its parts has fallen.
    [[nodiscard]] bool isDamaged() const;

    /// The model with its debris moved to where it has fallen. Pieces that are gone or have yet to
    /// appear are hidden.
    [[nodiscard]] PosedModel posedModel(const CompiledStructure::MergedModel& mergedModel,
                                        CollapseCache& collapses) const;

    /// `posedModel` as a transform for each node. A hidden piece has a scale of zero.
    [[nodiscard]] Pose nodeTransforms(const CompiledStructure::MergedModel& mergedModel,
                                      CollapseCache& collapses) const {
        return nodeTransformsOf(posedModel(mergedModel, collapses));
    }

private:
    const Battle& m_battle;
    const Frame& m_frame;
    const BuildingInstance& m_building;
};

} // namespace sandtable
