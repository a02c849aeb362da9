#pragma once

#include "model/core/timed.h"
#include "model/units/team.h"

namespace sandtable {

/// The `UnitState`s in their order, and then a return to the rules.
enum class KeyedState { Idle, Run, Attack, Dead, Free };

/// From its time on, each field that is set replaces that of its army, or of one soldier in it.
struct ArmyKey : RecordOf<ArmyKey>, Timed {
    static const RecordType& recordType();

    Setting<int> soldier{0}; ///< His place in the army. Unset is all of them.

    Setting<Reference<Team>> team;
    Setting<double> speed{4};
    Setting<double> sight{40};
    Setting<double> range{15};
    Setting<double> heading{0};
    Setting<double> altitude{0};
    Setting<bool> isStatic{false};
    Setting<KeyedState> state{KeyedState::Free};
    Setting<bool> isProtected{false};
    Setting<bool> isHidden{false};
    Setting<double> moveX{0};
    Setting<double> moveZ{0};

    /// None when it is for the whole army.
    [[nodiscard]] std::optional<int> place() const {
        return soldier.isSet() ? std::optional(*soldier) : std::nullopt;
    }
};

} // namespace sandtable
