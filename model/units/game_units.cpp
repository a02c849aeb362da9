#include "model/units/game_units.h"

#include "model/core/record_type.h"
#include "model/units/unit_guess.h"

namespace sandtable {

UnitPreset likeliestPreset(const UnitSource& source) {
    return pluginBehaviour<GameUnits>().presetOf(source).value_or(
        likeliestPreset(unitForModel(source.record, source.assembly), source.model()));
}

NewUnit makeUnit(const UnitSource& source, UnitPreset preset) {
    NewUnit made{unitForModel(source.record, source.assembly, weaponOf(preset))};
    applyPreset(made.unit, preset);
    pluginBehaviour<GameUnits>().complete(made, source);
    return made;
}

} // namespace sandtable
