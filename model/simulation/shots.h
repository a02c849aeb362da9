#pragma once

#include "model/simulation/step_input.h"

// Rule 8: firing, the flight of shots, and their damage.
namespace sandtable {

// Shots leave from the shoulder and are aimed at the chest. Both are shares of the body's height.
constexpr float muzzleLevel = 0.78F;
constexpr float aimLevel = 0.6F;

/// Runs the reload of a unit that is attacking a target in `next`, and adds any shots that it
/// fires.
void fire(const StepInput& input, UnitNumber unit, Frame& next);

/// Moves the shot on by one step. Returns the unit that it hits, if any.
UnitNumber fly(const StepInput& input, Shot& shot);

void takeHit(const Battle& battle, const Shot& shot, UnitNumber victim, Frame& next);

/// The share of a segment at which it enters an upright cylinder standing on `feet`, if it does.
std::optional<float> enterBody(glm::vec3 from, glm::vec3 to, glm::vec3 feet, float radius,
                               float height);

} // namespace sandtable
