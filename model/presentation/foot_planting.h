#pragma once

#include "model/animation/pose_editor.h"
#include "model/battle/frame.h"

namespace sandtable {

/// Puts each of a humanoid's feet on its foothold, flat on the slope, and lowers his hips as far as
/// both legs need. He must stand on his feet. `world` takes the pose to the world.
void plantFeet(const Battle& battle, const Frame& frame, UnitNumber unit, const Transform& world,
               PoseEditor& pose);

} // namespace sandtable
