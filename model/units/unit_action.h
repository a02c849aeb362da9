#pragma once

#include "model/units/unit_state.h"

#include <array>

namespace sandtable {

/// What a unit is seen to do. It is finer than its state, and never affects the battle. The first
/// four match `UnitState`, and play wherever the unit has no clip for a finer action.
enum class UnitAction : std::uint8_t {
    Idle,
    Run,
    Attack,
    Dead,
    Walk,
    Flee,
    Ready,
    Aim,
    Reload,
    Block,
    Hit,
    KnockedDown,
    GetUp,
    Kneel,
    Cheer,
    DeathForward,
    DeathBackward,
    DeathLeft,
    DeathRight,
    // Whichever of these two suits the unit's weapon plays in place of `Attack`.
    Strike,
    Shoot,
    /// The clip that a key names. No list of clips belongs to it.
    Keyed
};

/// How many actions have a list of clips.
constexpr std::size_t unitActionCount = static_cast<std::size_t>(UnitAction::Keyed);

constexpr UnitAction actionOf(UnitState state) {
    return static_cast<UnitAction>(state);
}

constexpr bool isFinerThanState(UnitAction action) {
    return action > UnitAction::Dead;
}

constexpr bool isGait(UnitAction action) {
    return action == UnitAction::Run || action == UnitAction::Walk || action == UnitAction::Flee;
}

constexpr bool isDeath(UnitAction action) {
    return action == UnitAction::Dead ||
           (action >= UnitAction::DeathForward && action <= UnitAction::DeathRight);
}

/// One of the clips that an action may play, with its relative chance of being chosen.
struct WeightedClip {
    int clip = 0; ///< Index in `Model::clips`.
    float weight = 1;

    bool operator==(const WeightedClip&) const = default;
};

/// The clips of each action.
class ActionClips {
public:
    const std::vector<WeightedClip>& operator[](UnitAction action) const {
        return m_clips[static_cast<std::size_t>(action)];
    }
    std::vector<WeightedClip>& operator[](UnitAction action) {
        return m_clips[static_cast<std::size_t>(action)];
    }

    /// Returns the clips of the first of the actions that has any, or else an empty list.
    [[nodiscard]] std::vector<WeightedClip>
    firstOf(std::initializer_list<UnitAction> actions) const {
        for (const UnitAction action : actions) {
            if (!(*this)[action].empty()) {
                return (*this)[action];
            }
        }
        return {};
    }

    bool operator==(const ActionClips&) const = default;

private:
    std::array<std::vector<WeightedClip>, unitActionCount> m_clips{};
};

/// All the actions that have a list of clips, in the order of the enumerators.
SANDTABLE_API const std::vector<UnitAction>& unitActions();

/// The key and the label of each of `unitActions`.
SANDTABLE_API const std::vector<Choice>& unitActionChoices();

inline const Choice& describe(UnitAction action) {
    return unitActionChoices()[static_cast<std::size_t>(action)];
}

} // namespace sandtable
