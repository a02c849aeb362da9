#include "editors/common/inspected_objects.h"

#include "model/core/record_tree.h"
#include "model/placement/placement.h"
#include "model/structures/building.h"

namespace sandtable::editors {

void InspectedObjects::follow(const Selection& selection, const Project& project) {
    const Record* first =
        selection.records().empty() ? nullptr : findRecord(project, selection.records().front());
    const auto* army = dynamic_cast<const Placement*>(first);
    if (selection.soldier()) {
        soldier = selection.soldier();
    } else if (army && (!soldier || soldier->placement != army->id)) {
        soldier = SoldierId{army->id};
    }
    const Record* housing = army && army->isGarrison() ? army->building->in(project) : first;
    if (dynamic_cast<const Building*>(housing)) {
        building = housing->id;
    }
}

UnitNumber InspectedObjects::unitIn(const BattleFrame& battleFrame) const {
    return soldier && battleFrame.battle ? soldier->numberIn(*battleFrame.battle) : noUnit;
}

const Appearance* InspectedObjects::appearanceIn(const BattleFrame& battleFrame) const {
    const UnitNumber unit = unitIn(battleFrame);
    return unit == noUnit ? nullptr : &battleFrame.battle->batchOf(unit).appearance;
}

} // namespace sandtable::editors
