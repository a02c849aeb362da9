#include "model/prepare/overlaps.h"

#include "model/core/text.h"
#include "model/simulation/first_frame.h"
#include "model/simulation/spatial/spatial_grid.h"

#include <map>

namespace sandtable {

Diagnostics overlapsIn(const Battle& battle) {
    if (battle.armies.size() < 2) {
        return {};
    }
    struct Overlap {
        int units = 0;
        UnitNumber under = noUnit;
    };
    std::map<ArmyNumber, Overlap> overlaps;
    SpatialGrid grid;
    grid.rebuild(battle, firstFrame(battle));
    for (const SpatialEntry& entry : grid.entries()) {
        const ArmyNumber army = battle.batchOf(entry.unit).army;
        UnitNumber under = noUnit;
        const float reach = entry.radius + grid.largestRadius();
        grid.forEachIn(
            entry.position - reach, entry.position + reach, [&](const SpatialEntry& other) {
                if (other.unit < battle.armies[army].firstUnit &&
                    other.altitude == entry.altitude && !battle.firingPositionOf(entry.unit) &&
                    glm::distance(entry.position, other.position) < entry.radius + other.radius) {
                    under = other.unit;
                }
            });
        if (under != noUnit) {
            overlaps[army] = {overlaps[army].units + 1, under};
        }
    }
    Diagnostics problems;
    for (const auto& [army, overlap] : overlaps) {
        problems.push_back(warningAt(
            battle.armies[army].placement, {},
            Text::tr("%1 of its units start on top of \"%2\", and will be pushed apart; "
                     "move one of the two")
                .arg(QString::number(overlap.units), battle.batchOf(overlap.under).name)));
    }
    return problems;
}

} // namespace sandtable
