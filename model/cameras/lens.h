#pragma once

#include "model/animation/pose.h"
#include "model/cameras/camera.h"
#include "model/terrain/heightfield.h"

// Where a viewpoint puts the eye. The viewport and the exporters share this, and so agree.

namespace sandtable {

constexpr float steepestView = 89; ///< Degrees.

glm::vec3 forwardOf(const Viewpoint& viewpoint);
glm::vec3 eyeOf(const Viewpoint& viewpoint);

/// It looks down more steeply until the eye is clear of the ground.
Viewpoint keptAbove(Viewpoint viewpoint, const Heightfield& ground);

/// Of a camera that looks along its −Z, with its +Y up.
Transform placeOf(const Viewpoint& viewpoint);

} // namespace sandtable
