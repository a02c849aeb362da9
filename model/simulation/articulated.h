#pragma once

#include "model/assets/articulation.h"
#include "model/assets/pose.h"
#include "model/simulation/frame.h"

// Poses that no single clip holds: a unit's under its chains and curves, and a building's. The
// viewport and the exporters share them.

namespace sandtable {

/// In its model's space.
Articulation articulationOf(const Battle& battle, const Frame& frame, UnitNumber unit);

/// Takes the building's blueprint to its place.
Transform stanceOf(const House& house);

/// One of its blueprint's two bodies, which must have a figure: its debris where that has fallen
/// to, and what is gone or is yet to come not shown.
Articulation articulationOf(const Battle& battle, const Frame& frame, const House& house,
                            const Blueprint::Body& body);

/// The same as each node's transform. What is not shown has no size.
Pose poseOf(const Battle& battle, const Frame& frame, const House& house,
            const Blueprint::Body& body);

/// Likewise for any articulation, as far as a node's own meshes and those under it are all hidden.
Pose poseOf(const Articulation& articulation);

/// Whether any of its parts has fallen.
bool isDamaged(const House& house, const Frame& frame);

} // namespace sandtable
