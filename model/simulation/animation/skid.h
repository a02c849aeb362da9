#pragma once

#include "model/battle/frame.h"

// How a dead body moves on from where it died. Nothing in the fight reads this.
namespace sandtable {

/// The velocity with which a unit fell, slowed so that the body comes down short of any wall in its
/// way.
glm::vec3 fallVelocityOf(const Battle& battle, const Frame& frame, UnitNumber unit);

/// How far a long body, such as a horse's, has slid on by that many seconds after its death.
glm::vec3 skidOf(const Battle& battle, const Frame& frame, UnitNumber unit, float seconds);

/// A unit that is dead from the start of the battle has been so for long.
float secondsSinceDeath(const Battle& battle, const Frame& frame, UnitNumber unit);

/// The unit's feet, moved by its skid if it is dead.
glm::vec3 shownFeetOf(const Battle& battle, const Frame& frame, UnitNumber unit);

} // namespace sandtable
