#pragma once

#include "model/animation/pose.h"
#include "model/cameras/camera.h"
#include "model/terrain/heightfield.h"

// The position and orientation of a camera, from its `Viewpoint`. The viewport and the exporters
// share these functions, and so agree.

namespace sandtable {

constexpr float steepestView = 89; ///< Degrees.

glm::vec3 forwardOf(const Viewpoint& viewpoint);
glm::vec3 eyeOf(const Viewpoint& viewpoint);

/// Returns the viewpoint with its pitch increased until the eye is clear of the ground.
Viewpoint keptAbove(Viewpoint viewpoint, const Heightfield& ground);

/// Returns the world transform of a camera that looks along its −Z, with its +Y up.
Transform placeOf(const Viewpoint& viewpoint);

} // namespace sandtable
