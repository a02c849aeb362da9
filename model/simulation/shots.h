#pragma once

#include "model/simulation/move.h"
#include "model/simulation/step_input.h"

// Rule 8: firing, and the flight of shots.

namespace sandtable {

/// What a shot has hit, if not the ground or nothing.
struct Strike {
    UnitNumber unit = noUnit;
    PartNumber part = noPart;
};

/// Runs the reload of a unit that is attacking in `next`, and adds any shots that it fires.
void fire(const StepInput& input, UnitNumber unit, const Move& move, Units& next,
          std::vector<Shot>& shots);

/// Moves the shot on by one step.
Strike fly(const StepInput& input, Shot& shot);

/// The share of a segment at which it enters an upright cylinder standing on `feet`, if it does.
std::optional<float> enterBody(glm::vec3 from, glm::vec3 to, glm::vec3 feet, float radius,
                               float height);

} // namespace sandtable
