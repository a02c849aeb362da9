#include "model/simulation/aim.h"

#include "model/core/heading.h"
#include "model/simulation/search.h"

namespace sandtable {

UnitNumber nearestInView(const StepInput& input, const Body& self, UnitNumber nearest,
                         float squaredLimit, float reach) {
    const Battle& battle = input.battle;
    if (nearest == noUnit || battle.town.isEmpty() || battle.armyOf(self.unit).stats.lob > 0) {
        return nearest;
    }
    const Units& units = input.previous.units;
    const glm::vec3 eye = shoulderOf(battle, units, self.unit);
    PartNumber suspect = noPart;
    Shadows shadows(eye);
    const auto sees = [&](UnitNumber other) {
        const glm::vec3 chest = chestOf(battle, units, other);
        if (shadows.hold(chest)) {
            return false;
        }
        const PartNumber earlier = suspect;
        const bool isHidden = battle.town.hides(eye, chest, input.previous.standing(), suspect);
        if (suspect != earlier && input.screens[suspect]) {
            shadows.add(*input.screens[suspect]);
        }
        return !isHidden;
    };
    if (sees(nearest)) {
        return nearest;
    }
    // Its last target, if that is still in view, narrows the search.
    Nearest best{squaredLimit};
    if (const Body* last = input.index.bodyOf(units.target[self.unit]);
        last && last->side != self.side && std::abs(last->altitude - self.altitude) <= reach &&
        sees(last->unit)) {
        best.consider(*last, squaredLength(last->position - self.position));
    }
    const Body* seen = nearestEnemy(input.index, self, best, reach, shadows, sees).body;
    return seen ? seen->unit : noUnit;
}

PartNumber partThatHides(const StepInput& input, UnitNumber unit, UnitNumber enemy) {
    const Battle& battle = input.battle;
    const Units& units = input.previous.units;
    const PartNumber part = battle.town
                                .firstHit(shoulderOf(battle, units, unit),
                                          chestOf(battle, units, enemy), input.previous.standing())
                                .part;
    return part != noPart && battle.town.canBreak(part) ? part : noPart;
}

PartNumber partToBreak(const Town& town, Standing standing, PartRange parts, glm::vec2 from) {
    constexpr float storey = 2.5F; // Metres.
    PartNumber chosen = noPart;
    std::pair<float, float> best;
    for (PartNumber part = parts.first; part < parts.pastLast; ++part) {
        if (!standing.has(part) || !town.canBreak(part) || town.coverOf(part).isEmpty()) {
            continue;
        }
        const glm::vec3 mark = town.markOf(part);
        const std::pair rank(-std::round(town.coverOf(part).bounds().low.y / storey),
                             squaredLength(glm::vec2(mark.x, mark.z) - from));
        if (chosen == noPart || rank < best) {
            chosen = part;
            best = rank;
        }
    }
    return chosen;
}

} // namespace sandtable
