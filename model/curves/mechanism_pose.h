#pragma once

#include "model/animation/posed_model.h"
#include "model/curves/mechanism.h"
#include "model/platform/export.h"

namespace sandtable {

/// An angle or a distance that replaces the output of one evaluator.
struct MotionOverride {
    int evaluator = 0;
    float amount = 0;
};

/// Returns the pose of one of the mechanism's models. `states` has an entry for each evaluator. A
/// value that is not finite leaves its node at rest.
SANDTABLE_API PosedModel poseModel(const Mechanism& mechanism, int model,
                                   std::span<const CurveState> states,
                                   std::optional<MotionOverride> motionOverride = {});

/// Applies the mechanism on top of the pose `base`, instead of the model's rest pose.
SANDTABLE_API PosedModel poseModel(PosedModel base, const Mechanism& mechanism, int model,
                                   std::span<const CurveState> states,
                                   std::optional<MotionOverride> motionOverride = {});

} // namespace sandtable
