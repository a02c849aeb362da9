#pragma once

#include "model/battle/numbers.h"

#include <glm/vec2.hpp>

namespace sandtable {

/// What units with inertia need to know of a living unit besides its `SpatialEntry`. Planning
/// writes it, and nothing changes it in the rest of the step.
struct alignas(32) Body {
    glm::vec2 velocity{0};
    glm::vec2 halfAxis{0};
    float mass = 0;   ///< 0 if it weighs the same as whatever it meets.
    float facing = 0; ///< The heading that it wants to keep, if `keepsFacing`.
    ArmyNumber army = 0;
    bool isDown = false;
    bool isBraced = false;
    bool keepsFacing = false; ///< It steps sideways or back rather than turn.
};

} // namespace sandtable
