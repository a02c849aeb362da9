#include "model/simulation/scenery/flattening.h"

#include "model/environment/cue_trigger.h"
#include "model/geometry/heading.h"

namespace sandtable {
namespace {

void flattenUnder(const Battle& battle, UnitNumber unit, Frame& next) {
    const ScenerySolids& solids = battle.world.solids;
    const glm::vec2 ahead = directionOf(next.units.heading[unit]);
    const glm::vec2 front = next.units.position[unit] + ahead * battle.batchOf(unit).stats.halfAxis;
    const float radius = battle.radiusOf(unit);
    solids.forEachNear(front, radius, [&](int index) {
        const ScenerySolid& solid = solids.all()[index];
        const auto place =
            std::ranges::lower_bound(next.flattened, index, {}, &FlattenedSolid::solid);
        if (solid.flattens && solid.distanceTo(front) < radius &&
            (place == next.flattened.end() || place->solid != index)) {
            // A long thing, such as a fence, falls across its length.
            const glm::vec2 across =
                solid.half.x > solid.half.y ? solid.forward : solid.axes().side();
            const bool isLong =
                std::max(solid.half.x, solid.half.y) > 2 * std::min(solid.half.x, solid.half.y);
            next.flattened.insert(place, {index, next.number,
                                          !isLong                       ? ahead
                                          : glm::dot(across, ahead) < 0 ? -across
                                                                        : across});
        }
    });
}

} // namespace

void flattenScenery(const Battle& battle, Frame& next) {
    for (const UnitBatch& batch : battle.batches) {
        const bool flattens =
            battle.world.solids.anyFlattens() && classOf(batch.stats) == UnitClass::Vehicle;
        for (const UnitNumber unit : flattens ? batch.units() : UnitRange()) {
            if (next.units.speed[unit] > 0 && next.units.altitude[unit] == 0) {
                flattenUnder(battle, unit, next);
            }
        }
    }
}

} // namespace sandtable
