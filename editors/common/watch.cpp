#include "editors/common/watch.h"

#include "model/core/record_tree.h"

namespace sandtable {

void Watch::follow(const Selection& selection, const Project& project) {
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

UnitNumber Watch::unitIn(const Moment& moment) const {
    return soldier && moment.battle ? soldier->numberIn(*moment.battle) : noUnit;
}

const Look* Watch::lookIn(const Moment& moment) const {
    const UnitNumber unit = unitIn(moment);
    return unit == noUnit ? nullptr : &moment.battle->armyOf(unit).look;
}

} // namespace sandtable
