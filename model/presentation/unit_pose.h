#pragma once

#include "model/animation/posed_model.h"
#include "model/battle/frame.h"
#include "model/curves/curve_state.h"
#include "model/platform/export.h"

namespace sandtable {

/// The clips that a unit without a chain set plays by its state.
struct ClipCrossfade {
    ClipPhase now;
    ClipPhase fading;      ///< The previous state's clip, held where it was left.
    float fadingShare = 0; ///< How much of `fading` still shows, from 1 down to 0.
};

/// The options of its kit that a unit has, on every frame.
SANDTABLE_API KitOptions outfitOf(const Battle& battle, UnitNumber unit);
/// The sRGB colour by which its kit multiplies all of a unit's colours.
SANDTABLE_API glm::vec3 tintOf(const Battle& battle, UnitNumber unit);
/// Its kit's factor on a unit's breadth and depth, which `UnitPose::worldTransform` includes.
SANDTABLE_API float buildOf(const Battle& battle, UnitNumber unit);

/// How one unit is posed on one frame. The viewport and every exporter get their poses here, and so
/// agree. It refers to the battle and the frame, and computes nothing until it is asked.
///
/// A pose is a transform, a blend of clips for each bone mask, and a state for each curve. Callers
/// that have baked the clips look up their rows from these. Others ask for the evaluated model.
class SANDTABLE_API UnitPose {
public:
    UnitPose(const Battle& battle, const Frame& frame, UnitNumber unit)
        : m_battle(battle), m_frame(frame), m_unit(unit),
          m_appearance(battle.batchOf(unit).appearance) {}

    /// From the model's space to the world. A unit that is hidden or not yet made has no size.
    [[nodiscard]] Transform worldTransform() const;

    /// How far the unit has fallen: 0 while it lives, rising to 1 in the half second after it dies.
    [[nodiscard]] float fallenShare() const;

    /// The share by which death has darkened the unit's sRGB colours. A machine burns out, and so
    /// darkens twice as much.
    [[nodiscard]] float darkening() const {
        return (m_appearance.isMachine ? 0.6F : 0.3F) * fallenShare();
    }

    [[nodiscard]] ClipCrossfade stateClips() const;

    /// `stateClips` as times in the model's clips.
    [[nodiscard]] ClipBlend stateBlend() const;

    /// One blend for each bone mask of the unit's chain rig. Without a rig, `stateBlend` alone.
    [[nodiscard]] std::vector<ClipBlend> clipBlends() const;

    /// The one clip that best stands for the pose: that of the first chain track, or else of the
    /// state.
    [[nodiscard]] ClipPhase mainClip() const;

    /// One state for each evaluator of the unit's curve rig, which it must have.
    [[nodiscard]] std::vector<CurveState> curveStates() const;

    /// Whether a dead unit's death has played to its end.
    [[nodiscard]] bool hasFinishedDying() const;

    /// The model with its matrices and colours evaluated, in its own space.
    [[nodiscard]] PosedModel posedModel() const;

    /// Each node's transform relative to its parent. `rest` is the model's rest pose.
    [[nodiscard]] Pose nodeTransforms(const Pose& rest) const;

    /// Each vertex's world position, in the pose of `posedModel`.
    [[nodiscard]] std::vector<glm::vec3> worldVertices() const;

private:
    const Battle& m_battle;
    const Frame& m_frame;
    UnitNumber m_unit;
    const Appearance& m_appearance;
};

} // namespace sandtable
