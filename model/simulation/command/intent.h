#pragma once

#include <glm/vec2.hpp>

#include <optional>

namespace sandtable {

/// What a unit wants to do in a step, before anybody or anything gets in its way.
struct Intent {
    enum class Action { Go, Stand, Attack };

    Action action = Action::Go;
    /// The heading straight towards what the unit wants. `planMoves` computes it from `toGoal`,
    /// unless that is zero.
    float heading = 0;
    glm::vec2 toGoal{0};             ///< From the unit to its goal, if it wants to face the goal.
    std::optional<glm::vec2> goal{}; ///< None when the unit only keeps to `heading`.
    /// Where to route to while there is no straight way to `goal`.
    std::optional<glm::vec2> pathGoal{};
    glm::vec2 toAim{0}; ///< From the unit to the target or the part that it aims at.
    float speed = 0;
    bool hasTarget = false;    ///< The unit aims at an enemy or at a part.
    bool chases = false;       ///< The goal is an enemy, or a part to fire at.
    bool mayStopShort = false; ///< The unit may stop outside walls that enclose the goal.
    bool firesOnTheMove = false;
    bool withdraws = false;     ///< Units that stand and fight do not block this one.
    bool pushesThrough = false; ///< Friends from other armies do not block this one.

    // The rest matters only for a unit with inertia.
    bool keepsStep = false;        ///< It follows its own army's men closely, at their speed.
    bool isInPlace = false;        ///< It is in its slot, and does not try to pass them.
    bool rams = false;             ///< It does not slow for enemies.
    bool spreadsOut = false;       ///< It keeps its distance from friends.
    bool facesAim = false;         ///< It faces its aim whichever way it steps.
    std::optional<float> facing{}; ///< The heading that it keeps whichever way it steps.
};

} // namespace sandtable
