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
    SpatialGrid index;
    index.rebuild(battle, firstFrame(battle));
    for (const SpatialEntry& body : index.entries()) {
        const ArmyNumber army = battle.batchOf(body.unit).army;
        UnitNumber under = noUnit;
        const float reach = body.radius + index.largestRadius();
        index.forEachIn(
            body.position - reach, body.position + reach, [&](const SpatialEntry& other) {
                if (other.unit < battle.armies[army].firstUnit && other.altitude == body.altitude &&
                    !battle.firingPositionOf(body.unit) &&
                    glm::distance(body.position, other.position) < body.radius + other.radius) {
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
