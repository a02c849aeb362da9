#pragma once

#include "model/core/timed.h"
#include "model/platform/export.h"
#include "model/units/team.h"

namespace sandtable {

/// The state that a key forces. The first four match `UnitState`, and `Free` returns control to the
/// battle's rules.
enum class KeyedState { Idle, Run, Attack, Dead, Free };

/// A timeline key of an army. From its time on, each field that is set overrides the value of the
/// whole army, or of one soldier in it.
struct SANDTABLE_API ArmyKey : RecordOf<ArmyKey>, Timed {
    static const RecordType& recordType();

    Setting<int> soldier{0}; ///< The soldier's index in the army. Unset means all soldiers.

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
    Setting<QString> clip;
    Setting<bool> loops{false};

    /// Returns the soldier's index, or none for a key of the whole army.
    [[nodiscard]] std::optional<int> soldierIndex() const {
        return soldier.isSet() ? std::optional(*soldier) : std::nullopt;
    }
};

} // namespace sandtable
