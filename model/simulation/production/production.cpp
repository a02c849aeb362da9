#include "model/simulation/production/production.h"

#include "model/geometry/heading.h"
#include "model/simulation/pathing/navigation.h"

namespace sandtable {
namespace {

void bringOut(const StepInput& input, UnitNumber unit, UnitNumber factory, Frame& next) {
    const Battle& battle = input.battle;
    Units& units = next.units;
    const glm::vec2 ahead = directionOf(units.heading[factory]);
    const float reach = battle.radiusOf(factory) + battle.radiusOf(unit) + 0.1F;
    const float aside =
        battle.radiusOf(unit) * battle.rngOf(unit, RandomStream::Door).signedShare();
    const glm::vec2 door =
        battle.ground.clamp(Axes{units.position[factory], ahead}.toWorld({aside, reach}));
    const float altitude = units.altitude[factory];

    units.state[unit] = UnitState::Idle;
    units.position[unit] =
        input.navigation.of(unit, altitude).navGrid.allows(door) ? door : units.position[factory];
    units.heading[unit] = units.heading[factory];
    units.altitude[unit] = altitude;
    units.y[unit] = battle.ground.heightAt(units.position[unit]) + altitude;
}

} // namespace

void produce(const StepInput& input, Frame& next) {
    for (const Army& army : input.battle.armies) {
        const Production& line = army.production;
        const int since = next.number - line.start;
        if (line.rounds == 0 || since <= 0 || since % line.steps != 0 ||
            since / line.steps > line.rounds) {
            continue;
        }
        const UnitNumber first = army.firstUnit + line.factories * (since / line.steps);
        for (int place = 0; place < line.factories; ++place) {
            if (next.units.isAlive(army.firstUnit + place) &&
                input.battle.keyedPropertiesOf(first + place, next.number).state !=
                    UnitState::Dead) {
                bringOut(input, first + place, army.firstUnit + place, next);
            }
        }
    }
}

std::optional<AnimationEvent> workOf(const Battle& battle, UnitNumber unit, int frame) {
    constexpr float secondsToOpen = 1.8F;
    constexpr float secondsToLeave = 0.7F;
    const Army& army = battle.armies[battle.batchOf(unit).army];
    const Production& line = army.production;
    const int since = frame - line.start;
    if (line.rounds == 0 || unit >= army.firstUnit + line.factories || since < 0) {
        return std::nullopt;
    }
    const int made = std::min(since / line.steps, line.rounds);
    const float sinceLast = static_cast<float>(since - made * line.steps) * battle.stepSeconds;
    const float untilNext = static_cast<float>(line.steps) * battle.stepSeconds - sinceLast;
    if (made > 0 && sinceLast < secondsToLeave) {
        return AnimationEvent::Opening;
    }
    return made == line.rounds         ? std::nullopt
           : untilNext < secondsToOpen ? std::optional(AnimationEvent::Opening)
                                       : std::optional(AnimationEvent::Producing);
}

} // namespace sandtable
