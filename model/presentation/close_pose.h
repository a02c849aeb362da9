#pragma once

#include "model/animation/posed_model.h"
#include "model/presentation/ragdoll_cache.h"

// The pose of a humanoid who is near enough to the camera for his aim, feet and fall to show.
namespace sandtable {

/// Whether `closePoseOf` can show more of the batch's units than their clips do.
SANDTABLE_API bool hasClosePoses(const UnitBatch& batch);

/// Returns `UnitPose::posedModel` with the upper body turned to its aim and the feet on the ground,
/// or as its ragdoll lies. The unit's batch must have close poses.
SANDTABLE_API PosedModel closePoseOf(const Battle& battle, const Frame& frame, UnitNumber unit,
                                     RagdollCache& ragdolls);

/// The turn of the upper body, in the model's space.
glm::quat aimRotationOf(const Frame& frame, UnitNumber unit);

} // namespace sandtable
