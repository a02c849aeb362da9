#pragma once

#include "model/battle/frame.h"
#include "model/cameras/camera.h"

// What a camera sees on a frame. The viewport, `render` and the exporters share these functions.
namespace sandtable {

/// Returns the camera's keyed viewpoint, moved to whoever it follows, above the ground and shaken.
SANDTABLE_API Viewpoint viewpointOf(const Camera& camera, const Battle& battle, const Frame& frame);

/// Undoes the turn that the camera's shake gives to a viewpoint on the frame, so that a key which
/// is set from the view does not keep it.
SANDTABLE_API Viewpoint withoutShake(const Viewpoint& viewpoint, const Camera& camera,
                                     const Battle& battle, const Frame& frame);

/// Returns the point that the camera follows, or none if it follows nobody who is in the battle.
SANDTABLE_API std::optional<glm::vec3> followedPointOf(const Camera& camera, const Battle& battle,
                                                       const Frame& frame);

} // namespace sandtable
