#pragma once

#include "model/assets/articulation.h"
#include "model/assets/pose.h"
#include "model/simulation/frame.h"

// The pose of a unit with chains or curves, which no single clip holds.

namespace sandtable {

/// What it plays by its state, if it has no chain rig.
Playing clipsPlaying(const Battle& battle, const Frame& frame, UnitNumber unit);

/// What each zone of its chain rig plays; without one, what all of it does.
std::vector<Playing> playingOf(const Battle& battle, const Frame& frame, UnitNumber unit);

/// In its model's space.
Articulation articulationOf(const Battle& battle, const Frame& frame, UnitNumber unit);

/// Each node's transform. One whose meshes are all hidden, with those under it, has no size.
Pose poseOf(const Articulation& articulation);

} // namespace sandtable
