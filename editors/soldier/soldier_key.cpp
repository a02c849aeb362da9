#include "editors/soldier/soldier_key.h"

#include "model/placement/timeline_edits.h"

namespace sandtable::editors {

Edit keySoldier(const Workbench& bench, const std::function<void(ArmyKey&)>& change) {
    return [soldier = *bench.soldierId(), frame = bench.playhead.frame(),
            change](Project& project) {
        changeRecord(project, soldier.placement, [&](Record& army) {
            changeKey(static_cast<Placement&>(army), soldier.place, frame, *project.fps, change);
        });
    };
}

const ArmyKey* soldierKey(const Workbench& bench) {
    const std::optional<SoldierId> soldier = bench.soldierId();
    const auto* army =
        soldier ? findRecord<Placement>(bench.project(), soldier->placement) : nullptr;
    return army ? keyAt(*army, soldier->place, bench.playhead.frame(), *bench.project().fps)
                : nullptr;
}

} // namespace sandtable::editors
