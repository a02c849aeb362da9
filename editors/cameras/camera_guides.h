#pragma once

#include "model/battle/battle_frame.h"
#include "viewport/overlay.h"

namespace sandtable::editors {

/// Draws the camera's path with a dot for each key, and its frustum on the frame that is shown. A
/// dot or frustum that is right beside the eye of `view` is left out.
void drawCamera(const Camera& camera, const BattleFrame& shown, const viewport::OrbitCamera& view,
                viewport::Overlay& overlay);

} // namespace sandtable::editors
