#include "model/simulation/aim.h"

#include "model/core/heading.h"

namespace sandtable {
namespace {

glm::vec3 pointOnBody(const Battle& battle, const Units& units, UnitNumber unit, float level) {
    return units.feet(unit) + glm::vec3(0, level * battle.heightOf(unit), 0);
}

} // namespace

glm::vec3 shoulderOf(const Battle& battle, const Units& units, UnitNumber unit) {
    return pointOnBody(battle, units, unit, muzzleLevel);
}

glm::vec3 chestOf(const Battle& battle, const Units& units, UnitNumber unit) {
    return pointOnBody(battle, units, unit, battle.postOf(unit) ? muzzleLevel : aimLevel);
}

std::optional<glm::vec3> aimOf(const Battle& battle, const Units& aiming, const Units& placed,
                               UnitNumber unit) {
    if (aiming.target[unit] != noUnit) {
        return chestOf(battle, placed, aiming.target[unit]);
    }
    const PartNumber part = aiming.partAimedAt(unit);
    return part == noPart ? std::nullopt : std::optional(battle.town.markOf(part));
}

float elevationOf(const Battle& battle, const Units& units, UnitNumber unit, glm::vec3 point) {
    return headingOf({point.y - shoulderOf(battle, units, unit).y,
                      glm::distance(units.position[unit], {point.x, point.z})});
}

UnitNumber nearestInView(const StepInput& input, const Body& self, UnitNumber nearest,
                         float squaredLimit, float reach) {
    const Battle& battle = input.battle;
    if (nearest == noUnit || battle.town.isEmpty() || battle.armyOf(self.unit).stats.lob > 0) {
        return nearest;
    }
    const Units& units = input.previous.units;
    const glm::vec3 eye = shoulderOf(battle, units, self.unit);
    PartNumber suspect = noPart;
    const auto sees = [&](UnitNumber other) {
        return !battle.town.hides(eye, chestOf(battle, units, other), input.previous.standing(),
                                  suspect);
    };
    if (sees(nearest)) {
        return nearest;
    }
    const Body* seen = input.index.nearestEnemy(self, {squaredLimit}, reach, sees).body;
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
