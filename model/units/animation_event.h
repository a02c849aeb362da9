#pragma once

#include "model/units/unit_action.h"

namespace sandtable {

/// An event that makes a unit request a chain. The first four match `UnitState`. After those that
/// are named here comes one for each action from `Walk` to `DeathRight`; see `eventOf`.
enum class AnimationEvent : std::uint8_t {
    Idle,
    Run,
    Attack,
    Dead,
    Flying,
    Shot,
    AfterShot,
    Producing,
    Opening,
    FirstOfActions
};

/// Whether there is an event for the action.
constexpr bool hasEvent(UnitAction action) {
    return action <= UnitAction::DeathRight;
}

/// The action must have an event.
constexpr AnimationEvent eventOf(UnitAction action) {
    const int shift =
        static_cast<int>(AnimationEvent::FirstOfActions) - static_cast<int>(UnitAction::Walk);
    return static_cast<AnimationEvent>(static_cast<int>(action) +
                                       (isFinerThanState(action) ? shift : 0));
}

constexpr std::size_t animationEventCount =
    static_cast<std::size_t>(eventOf(UnitAction::DeathRight)) + 1;

} // namespace sandtable
