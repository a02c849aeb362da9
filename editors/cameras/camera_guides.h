#pragma once

#include "viewport/overlay.h"

namespace sandtable::editors {

/// The camera's path with a dot for each key, and its pyramid as it stands on that frame, unless
/// the view stands right there.
void drawCamera(const Camera& camera, int frame, double fps, const viewport::OrbitCamera& view,
                viewport::Overlay& overlay);

} // namespace sandtable::editors
