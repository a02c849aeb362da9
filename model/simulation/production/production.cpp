#include "model/simulation/production/production.h"

#include "model/geometry/heading.h"
#include "model/simulation/pathing/navigation.h"

namespace sandtable {
namespace {

void spawnFromFactory(const StepInput& input, UnitNumber unit, UnitNumber factory, Frame& next) {
    const Battle& battle = input.battle;
    Units& units = next.units;
    const glm::vec2 ahead = directionOf(units.heading[factory]);
    const float reach = battle.radiusOf(factory) + battle.radiusOf(unit) + 0.1F;
    const float aside =
        battle.radiusOf(unit) * battle.rngOf(unit, RandomStream::SpawnOffset).signedUniform();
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
        const Production& production = army.production;
        const int since = next.number - production.start;
        if (production.rounds == 0 || since <= 0 || since % production.stepsPerRound != 0 ||
            since / production.stepsPerRound > production.rounds) {
            continue;
        }
        const UnitNumber first =
            army.firstUnit + production.factories * (since / production.stepsPerRound);
        for (int factory = 0; factory < production.factories; ++factory) {
            if (next.units.isAlive(army.firstUnit + factory) &&
                input.battle.keyedPropertiesOf(first + factory, next.number).state !=
                    UnitState::Dead) {
                spawnFromFactory(input, first + factory, army.firstUnit + factory, next);
            }
        }
    }
}

std::optional<AnimationEvent> productionEventOf(const Battle& battle, UnitNumber unit, int frame) {
    constexpr float secondsToOpen = 1.8F;
    constexpr float secondsToLeave = 0.7F;
    const Army& army = battle.armies[battle.batchOf(unit).army];
    const Production& production = army.production;
    const int since = frame - production.start;
    if (production.rounds == 0 || unit >= army.firstUnit + production.factories || since < 0) {
        return std::nullopt;
    }
    const int made = std::min(since / production.stepsPerRound, production.rounds);
    const float sinceLast =
        static_cast<float>(since - made * production.stepsPerRound) * battle.stepSeconds;
    const float untilNext =
        static_cast<float>(production.stepsPerRound) * battle.stepSeconds - sinceLast;
    if (made > 0 && sinceLast < secondsToLeave) {
        return AnimationEvent::Opening;
    }
    return made == production.rounds   ? std::nullopt
           : untilNext < secondsToOpen ? std::optional(AnimationEvent::Opening)
                                       : std::optional(AnimationEvent::Producing);
}

} // namespace sandtable
