#pragma once

#include "model/animation/pose.h"
#include "model/cameras/camera.h"
#include "model/platform/export.h"
#include "model/terrain/heightfield.h"

// The position and orientation of a camera, from its `Viewpoint`. The viewport and the exporters
// share these functions, and so agree.

namespace sandtable {

constexpr float steepestView = 89; ///< Degrees.

SANDTABLE_API glm::vec3 forwardOf(const Viewpoint& viewpoint);
SANDTABLE_API glm::vec3 eyeOf(const Viewpoint& viewpoint);

/// Returns the viewpoint with its pitch increased until the eye is clear of the ground.
SANDTABLE_API Viewpoint keptAbove(Viewpoint viewpoint, const Heightfield& ground);

/// Returns the world transform of a camera that looks along its −Z, with its +Y up.
SANDTABLE_API Transform cameraTransformOf(const Viewpoint& viewpoint);

} // namespace sandtable
