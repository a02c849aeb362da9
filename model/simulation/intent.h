#pragma once

#include "model/simulation/step_input.h"

namespace sandtable {

/// Bodies count as close within this multiple of their two radii together.
constexpr float closeness = 1.5F;

/// What a unit wants to do in a step, before anybody or anything gets in its way.
struct Intent {
    enum class Action { Go, Stand, Attack };

    Action action = Action::Go;
    float heading = 0;                 ///< Straight at what it wants.
    std::optional<glm::vec2> goal{};   ///< None when it only keeps to the heading.
    std::optional<glm::vec2> beacon{}; ///< What it makes for while it cannot see the goal.
    float speed = 0;
    bool hasTarget = false;
    bool firesOnTheMove = false;
    bool withdraws = false;     ///< Those who stand and fight do not hold it up.
    bool pushesThrough = false; ///< Nor do friends of other companies.
    bool retargets = false;     ///< This is one of the steps on which it thinks afresh.
};

/// Whom a living unit fights and where it goes, by its keys, its order and what it sees. Writes its
/// target or its part, its quarry and its experience.
Intent intend(const StepInput& input, const Body& self, Units& next);

} // namespace sandtable
