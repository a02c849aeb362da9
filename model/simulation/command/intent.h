#pragma once

#include <glm/vec2.hpp>

#include <optional>

namespace sandtable {

/// What a unit wants to do in a step, before anybody or anything gets in its way.
struct Intent {
    enum class Action { Go, Stand, Attack };

    Action action = Action::Go;
    /// Straight at what it wants. Unless `toGoal` is zero, `planMoves` works it out from that.
    float heading = 0;
    glm::vec2 toGoal{0};                 ///< From the unit, if it wants to face its goal.
    std::optional<glm::vec2> goal{};     ///< None when it only keeps to the heading.
    std::optional<glm::vec2> pathGoal{}; ///< What it makes for while it cannot see the goal.
    glm::vec2 toAim{0};                  ///< From the unit to its target or its part.
    float speed = 0;
    bool hasTarget = false;    ///< Or a part.
    bool chases = false;       ///< Its goal is an enemy, or a part to fire at.
    bool mayStopShort = false; ///< Of a goal that walls shut in.
    bool firesOnTheMove = false;
    bool withdraws = false;     ///< Those who stand and fight do not hold it up.
    bool pushesThrough = false; ///< Nor do friends of other companies.
};

} // namespace sandtable
