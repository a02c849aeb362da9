#pragma once

#include "model/assets/pose.h"
#include "model/simulation/frame.h"

// How a unit appears in a frame. The viewport and the exporters share this, and so agree.
namespace sandtable {

/// 0 while the unit lives, and rising to 1 over the half second in which it falls.
float fallenShare(const Battle& battle, const Frame& frame, UnitNumber unit);

/// Takes the unit's model to its place: scaled to metres, turned, and leaning with the ground.
/// A dead soldier without a death clip topples backwards, and one who is not seen has no size. One
/// who kneels or is being built without a clip or a chain for it is squashed.
Transform stanceOf(const Battle& battle, const Frame& frame, UnitNumber unit);

/// The transform of each node of the unit's model, given the model's rest pose.
Pose poseOf(const Battle& battle, const Frame& frame, UnitNumber unit, const Pose& rest);

/// Where each vertex of the unit's model is, leaving aside any clip that is fading out.
std::vector<glm::vec3> verticesOf(const Battle& battle, const Frame& frame, UnitNumber unit);

/// Where the muzzle node of a unit with chains or curves is. It must have one.
glm::vec3 muzzleOf(const Battle& battle, const Frame& frame, UnitNumber unit);

/// Where the shot is seen to have left its shooter.
glm::vec3 muzzleShownFor(const Battle& battle, const Frame& frame, const Shot& shot);

struct Tracer {
    glm::vec3 tail;
    glm::vec3 head;
};

/// The streak that shows a shot, if any. It leaves the shooter's muzzle, and soon joins the shot's
/// true path.
std::optional<Tracer> tracerOf(const Battle& battle, const Frame& frame, const Shot& shot);

} // namespace sandtable
