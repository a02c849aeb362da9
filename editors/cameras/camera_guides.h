#pragma once

#include "viewport/overlay.h"

namespace sandtable::editors {

/// Draws the camera's path with a dot for each key, and its frustum on `frame`. A dot or frustum
/// that is right beside the eye of `view` is left out.
void drawCamera(const Camera& camera, int frame, double fps, const viewport::OrbitCamera& view,
                viewport::Overlay& overlay);

} // namespace sandtable::editors
