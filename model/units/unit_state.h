#pragma once

#include "model/core/field.h"
#include "model/platform/export.h"

#include <array>
#include <cstdint>

namespace sandtable {

/// What a unit is doing on a frame.
enum class UnitState : std::uint8_t {
    Idle,
    Run,
    Attack,
    Dead,
    /// A factory has yet to produce the unit. It has no position. `unitStates` omits this state.
    Unmade
};

inline constexpr std::array unitStates{UnitState::Idle, UnitState::Run, UnitState::Attack,
                                       UnitState::Dead};

/// The key and the label of each state, in the order of the enumerators.
SANDTABLE_API const std::vector<Choice>& unitStateChoices();

inline const Choice& describe(UnitState state) {
    return unitStateChoices()[static_cast<std::size_t>(state)];
}

} // namespace sandtable
