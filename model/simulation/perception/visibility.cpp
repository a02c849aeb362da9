#include "model/simulation/perception/visibility.h"

#include "model/battle/body_points.h"
#include "model/geometry/heading.h"
#include "model/simulation/spatial/nearest_search.h"
#include "model/structures/collider.h"

namespace sandtable {

UnitNumber nearestInView(const StepInput& input, const SpatialEntry& self, UnitNumber nearest,
                         float squaredLimit, float verticalReach) {
    const Battle& battle = input.battle;
    if (nearest == noUnit || battle.buildings.isEmpty() ||
        toFloat(battle.batchOf(self.unit).stats.lob) > 0) {
        return nearest;
    }
    const Units& units = input.previous.units;
    const glm::vec3 eye = shoulderOf(battle, units, self.unit);
    PartNumber lastBlocker = noPart;
    OcclusionCache occlusion(eye);
    const auto sees = [&](UnitNumber other) {
        const glm::vec3 chest = chestOf(battle, units, other);
        if (occlusion.hides(chest)) {
            return false;
        }
        const PartNumber earlier = lastBlocker;
        const bool isHidden =
            battle.buildings.hides(eye, chest, input.previous.intactParts(), lastBlocker);
        if (lastBlocker != earlier && input.occluders[lastBlocker]) {
            occlusion.add(*input.occluders[lastBlocker]);
        }
        return !isHidden;
    };
    if (sees(nearest)) {
        return nearest;
    }
    // The unit's last target narrows the search, if it is still in view.
    Nearest best{squaredLimit};
    if (const SpatialEntry* last = input.grid.entryOf(units.target[self.unit]);
        last && last->side != self.side &&
        std::abs(last->altitude - self.altitude) <= verticalReach && sees(last->unit)) {
        best.consider(*last, squaredLength(last->position - self.position));
    }
    const SpatialEntry* seen =
        nearestEnemy(input.grid, self, best, verticalReach, occlusion, sees).entry;
    return seen ? seen->unit : noUnit;
}

PartNumber partThatHides(const StepInput& input, UnitNumber unit, UnitNumber enemy) {
    const Battle& battle = input.battle;
    const Units& units = input.previous.units;
    const PartNumber part =
        battle.buildings
            .firstHit(shoulderOf(battle, units, unit), chestOf(battle, units, enemy),
                      input.previous.intactParts())
            .part;
    return part != noPart && battle.buildings.canBreak(part) ? part : noPart;
}

PartNumber partToBreak(const BuildingSet& buildings, IntactParts intact, PartRange parts,
                       glm::vec2 from) {
    constexpr float storey = 2.5F; // Metres.
    PartNumber chosen = noPart;
    std::pair<float, float> best;
    for (PartNumber part = parts.first; part < parts.pastLast; ++part) {
        if (!intact.has(part) || !buildings.canBreak(part) ||
            buildings.colliderOf(part).isEmpty()) {
            continue;
        }
        const glm::vec3 aimPoint = buildings.aimPointOf(part);
        const std::pair rank(-std::round(buildings.colliderOf(part).bounds().low.y / storey),
                             squaredLength(glm::vec2(aimPoint.x, aimPoint.z) - from));
        if (chosen == noPart || rank < best) {
            chosen = part;
            best = rank;
        }
    }
    return chosen;
}

} // namespace sandtable
