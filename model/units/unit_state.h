#pragma once

#include "model/core/field.h"

#include <array>
#include <cstdint>

namespace sandtable {

enum class UnitState : std::uint8_t {
    Idle,
    Run,
    Attack,
    Dead,
    Unmade ///< A factory has yet to produce it. It is nowhere, and is not one of `unitStates`.
};

inline constexpr std::array unitStates{UnitState::Idle, UnitState::Run, UnitState::Attack,
                                       UnitState::Dead};

/// The key and the label of each state, in the order of the enumerators.
const std::vector<Choice>& unitStateChoices();

inline const Choice& describe(UnitState state) {
    return unitStateChoices()[static_cast<std::size_t>(state)];
}

} // namespace sandtable
