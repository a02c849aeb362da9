#pragma once

#include "model/animation/posed_model.h"
#include "model/curves/mechanism.h"
#include "model/platform/export.h"

namespace sandtable {

/// An angle or a distance that stands in for one response's own.
struct HeldMotion {
    int evaluator = 0;
    float amount = 0;
};

/// `states` has one for each response. What is not finite leaves its node at rest.
SANDTABLE_API PosedModel poseModel(const Mechanism& mechanism, int model,
                                   std::span<const CurveState> states,
                                   std::optional<HeldMotion> held = {});

/// The same on top of a pose of that model, in place of its rest.
SANDTABLE_API PosedModel poseModel(PosedModel base, const Mechanism& mechanism, int model,
                                   std::span<const CurveState> states,
                                   std::optional<HeldMotion> held = {});

} // namespace sandtable
