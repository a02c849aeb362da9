#pragma once

#include "model/simulation/articulated.h"

// How a building appears in a frame. The viewport and the exporters share this, and so agree.

namespace sandtable {

/// Takes the building's blueprint to its place.
Transform stanceOf(const House& house);

/// One of its blueprint's two bodies, which must have a figure: its debris where that has fallen
/// to, and what is gone or is yet to come not shown.
Articulation articulationOf(const Battle& battle, const Frame& frame, const House& house,
                            const Blueprint::Body& body);

/// The same as each node's transform. What is not shown has no size.
Pose poseOf(const Battle& battle, const Frame& frame, const House& house,
            const Blueprint::Body& body);

/// Whether any of its parts has fallen.
bool isDamaged(const House& house, const Frame& frame);

} // namespace sandtable
