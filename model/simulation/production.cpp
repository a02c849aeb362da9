#include "model/simulation/production.h"

#include "model/core/heading.h"

namespace sandtable {
namespace {

void bringOut(const StepInput& input, UnitNumber unit, UnitNumber factory, Frame& next) {
    const Battle& battle = input.battle;
    Units& units = next.units;
    const glm::vec2 ahead = directionOf(units.heading[factory]);
    const float reach = battle.radiusOf(factory) + battle.radiusOf(unit) + 0.1F;
    const float aside = battle.radiusOf(unit) * battle.diceOf(unit, Purpose::Door).signedShare();
    const glm::vec2 door =
        battle.ground.clamp(Axes{units.position[factory], ahead}.toWorld({aside, reach}));
    const float altitude = units.altitude[factory];

    units.state[unit] = UnitState::Idle;
    units.position[unit] =
        input.ways.of(unit, altitude).passage.allows(door) ? door : units.position[factory];
    units.heading[unit] = units.heading[factory];
    units.altitude[unit] = altitude;
    units.y[unit] = battle.ground.heightAt(units.position[unit]) + altitude;
}

} // namespace

void produce(const StepInput& input, Frame& next) {
    for (const Company& company : input.battle.companies) {
        const Production& line = company.production;
        const int since = next.number - line.start;
        if (line.batches == 0 || since <= 0 || since % line.steps != 0 ||
            since / line.steps > line.batches) {
            continue;
        }
        const UnitNumber first = company.firstUnit + line.factories * (since / line.steps);
        for (int place = 0; place < line.factories; ++place) {
            if (next.units.isAlive(company.firstUnit + place) &&
                input.battle.directionsOf(first + place, next.number).state != UnitState::Dead) {
                bringOut(input, first + place, company.firstUnit + place, next);
            }
        }
    }
}

std::optional<Occasion> workOf(const Battle& battle, UnitNumber unit, int frame) {
    constexpr float secondsToOpen = 1.8F;
    constexpr float secondsToLeave = 0.7F;
    const Company& company = battle.companies[battle.armyOf(unit).company];
    const Production& line = company.production;
    const int since = frame - line.start;
    if (line.batches == 0 || unit >= company.firstUnit + line.factories || since < 0) {
        return std::nullopt;
    }
    const int made = std::min(since / line.steps, line.batches);
    const float sinceLast = static_cast<float>(since - made * line.steps) * battle.stepSeconds;
    const float untilNext = static_cast<float>(line.steps) * battle.stepSeconds - sinceLast;
    if (made > 0 && sinceLast < secondsToLeave) {
        return Occasion::Opening;
    }
    return made == line.batches        ? std::nullopt
           : untilNext < secondsToOpen ? std::optional(Occasion::Opening)
                                       : std::optional(Occasion::Producing);
}

} // namespace sandtable
