#include "model/simulation/locomotion/height.h"

#include "model/battle/body_points.h"
#include "model/geometry/gravity.h"
#include "model/simulation/pathing/navigation.h"

namespace sandtable {
namespace {

constexpr float steepestPitch = 40;
constexpr float pitchPerSecond = 60;

/// A flyer starts to climb this many seconds before it reaches rising ground.
constexpr float lookAheadSeconds = 2;

/// A flyer hovers this many metres above ground on which it may not land.
constexpr float hoverHeight = 2;

/// A flyer keeps this many metres above a roof.
constexpr float roofClearance = 1.5F;

/// Holds back a flyer that would enter a building before it has climbed over it. Returns the height
/// that clears the roofs under it and ahead of it.
float keepClearOfBuildings(const StepInput& input, UnitNumber unit, glm::vec2 ahead, Units& next) {
    const Units& previous = input.previous.units;
    const auto roofAlong = [&](glm::vec2 from, glm::vec2 to) {
        return input.battle.buildings
            .roofAlong(from, to, input.battle.radiusOf(unit), input.previous.intactParts())
            .value_or(std::numeric_limits<float>::lowest());
    };
    const glm::vec2 from = previous.position[unit];
    const float roof = roofAlong(from, ahead);
    if (roof > previous.y[unit] && roofAlong(from, next.position[unit]) > previous.y[unit] &&
        roofAlong(from, from) <= previous.y[unit]) {
        next.position[unit] = from;
    }
    return roof + roofClearance;
}

void updateFlightHeight(const StepInput& input, UnitNumber unit, float cruise, Units& next) {
    const Battle& battle = input.battle;
    const Units& previous = input.previous.units;
    const float seconds = battle.stepSeconds;
    const glm::vec2 ahead =
        next.position[unit] + directionOf(next.heading[unit]) * next.speed[unit] * lookAheadSeconds;
    const float overRoofs = cruise > 0 && !battle.buildings.isEmpty()
                                ? keepClearOfBuildings(input, unit, ahead, next)
                                : std::numeric_limits<float>::lowest();
    const glm::vec2 position = next.position[unit];
    const float ground = battle.ground.heightAt(position);
    const FiringPosition* firingPosition = battle.firingPositionOf(unit);
    const bool falls = firingPosition || !next.isAlive(unit);
    const bool mayLand = falls || input.navigation.of(unit, 0).navGrid.allows(position);
    const float wanted =
        cruise > 0 ? std::max(std::max(ground, battle.ground.heightAt(ahead)) + cruise, overRoofs)
                   : ground + (mayLand ? 0 : hoverHeight);
    const int since =
        firingPosition ? input.previous.parts[firingPosition->part].fallsOn : next.diedOn[unit];
    const float rate = falls ? gravity * seconds * static_cast<float>(input.step() - since)
                             : toFloat(battle.batchOf(unit).stats.climbRate);
    next.y[unit] = std::max(ground + (mayLand ? 0 : 0.1F),
                            movedTowards(previous.y[unit], wanted, rate * seconds));
    next.altitude[unit] = next.y[unit] - ground;

    const std::optional<glm::vec3> aim =
        next.state[unit] == UnitState::Attack ? aimOf(battle, next, previous, unit) : std::nullopt;
    const float elevation = aim ? headingOf(slopeTo(battle, previous, unit, *aim)) : 0;
    next.pitch[unit] = next.altitude[unit] == 0
                           ? 0
                           : movedTowards(previous.pitch[unit],
                                          std::clamp(elevation, -steepestPitch, steepestPitch),
                                          pitchPerSecond * seconds);
}

} // namespace

void updateHeight(const StepInput& input, UnitRange units, Units& next) {
    const Battle& battle = input.battle;
    const Units& previous = input.previous.units;
    const bool isHilly = !battle.ground.isFlat();
    for (const UnitNumber unit : units) {
        if (next.state[unit] == UnitState::Unmade) {
            continue;
        }
        const float cruise =
            next.isAlive(unit) ? battle.keyedPropertiesOf(unit, input.step()).altitude : 0;
        if (cruise != 0 || previous.altitude[unit] != 0) {
            updateFlightHeight(input, unit, cruise, next);
        } else if (isHilly && next.position[unit] != previous.position[unit]) {
            next.y[unit] = battle.ground.heightAt(next.position[unit]);
        }
    }
}

} // namespace sandtable
