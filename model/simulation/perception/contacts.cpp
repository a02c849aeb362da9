#include "model/simulation/perception/contacts.h"

namespace sandtable {
void recordContacts(const Battle& battle, Frame& frame) {
    if (std::ranges::all_of(frame.formations, &FormationState::hasMetEnemy)) {
        return;
    }
    for (UnitNumber unit = 0; unit < battle.unitCount(); ++unit) {
        if (const UnitNumber target = frame.units.target[unit]; target != noUnit) {
            frame.formations[battle.batchOf(unit).army].hasMetEnemy = true;
            frame.formations[battle.batchOf(target).army].hasMetEnemy = true;
        } else if (frame.units.partAimedAt(unit) != noPart) {
            frame.formations[battle.batchOf(unit).army].hasMetEnemy = true;
        }
    }
}

} // namespace sandtable
