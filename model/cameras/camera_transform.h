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

/// Returns the focal length that gives the field of view, in the unit of `sensorHeight`.
SANDTABLE_API float focalLengthOf(const Viewpoint& viewpoint, float sensorHeight);

/// Returns the f-number at which a thin lens gives the viewpoint's blur, or a very large one for no
/// blur. `sensorHeight` is in metres.
SANDTABLE_API float fStopOf(const Viewpoint& viewpoint, float sensorHeight);

} // namespace sandtable
