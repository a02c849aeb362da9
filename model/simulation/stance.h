#pragma once

#include "model/assets/pose.h"
#include "model/simulation/frame.h"

// How a unit appears in a frame. The viewport and the exporters share this, and so agree.
namespace sandtable {

/// 0 while the unit lives, and rising to 1 over the half second in which it falls.
float fallenShare(const Battle& battle, const Frame& frame, UnitNumber unit);

/// Takes the unit's model to its place: scaled to metres, turned, and leaning with the ground.
/// A dead unit without a death clip topples backwards, and a hidden one has no size.
Transform stanceOf(const Battle& battle, const Frame& frame, UnitNumber unit);

/// The transform of each node of the unit's model, given the model's rest pose.
Pose poseOf(const Battle& battle, const Frame& frame, UnitNumber unit, const Pose& rest);

/// Where each vertex of the unit's model is, leaving aside any clip that is fading out.
std::vector<glm::vec3> verticesOf(const Battle& battle, const Frame& frame, UnitNumber unit);

struct Tracer {
    glm::vec3 tail;
    glm::vec3 head;
};

/// The streak that shows a shot, if any. It leaves the shooter's muzzle, and soon joins the shot's
/// true path.
std::optional<Tracer> tracerOf(const Battle& battle, const Frame& frame, const Shot& shot);

} // namespace sandtable
