#include "model/simulation/animation/skid.h"

#include "model/geometry/heading.h"

namespace sandtable {

glm::vec3 fallVelocityOf(const Battle& battle, const Frame& frame, UnitNumber unit) {
    constexpr float secondsOfThrow = 1.3F;
    const glm::vec3 velocity = glm::vec3(frame.units.thrown[unit]) * Units::thrownStep;
    const glm::vec2 run = onGround(velocity) * secondsOfThrow;
    const float reach = glm::length(run) + battle.heightOf(unit);
    if (battle.buildings.isEmpty() || run == glm::vec2(0)) {
        return velocity;
    }
    const glm::vec3 from = frame.units.feet(unit) + glm::vec3(0, battle.heightOf(unit) / 3, 0);
    const glm::vec2 way = unitOrZero(run) * reach;
    const PartHit wall = battle.buildings.firstHit(from, from + glm::vec3(way.x, 0, way.y),
                                                   {frame.parts, frame.units.diedOn[unit]});
    const float share =
        std::clamp((wall.share * reach - battle.heightOf(unit)) / glm::length(run), 0.0F, 1.0F);
    return velocity * glm::vec3(share, 1, share);
}

glm::vec3 skidOf(const Battle& battle, const Frame& frame, UnitNumber unit, float seconds) {
    constexpr float deceleration = 9;
    const UnitBatch& batch = battle.batchOf(unit);
    if (batch.stats.halfAxis == 0 || batch.appearance.isMachine || frame.units.altitude[unit] > 0) {
        return glm::vec3(0);
    }
    const glm::vec2 velocity = onGround(fallVelocityOf(battle, frame, unit));
    const float speed = glm::length(velocity);
    const float time = std::min(seconds, speed / deceleration);
    const glm::vec2 offset = unitOrZero(velocity) * (speed - deceleration * time / 2) * time;
    return {offset.x,
            battle.ground.heightAt(frame.units.position[unit] + offset) -
                battle.ground.heightAt(frame.units.position[unit]),
            offset.y};
}

float secondsSinceDeath(const Battle& battle, const Frame& frame, UnitNumber unit) {
    constexpr float longAgo = 60;
    return battle.keyedPropertiesOf(unit, 0).state == UnitState::Dead
               ? longAgo
               : battle.secondsSince(frame.units.diedOn[unit], frame);
}

glm::vec3 shownFeetOf(const Battle& battle, const Frame& frame, UnitNumber unit) {
    return frame.units.state[unit] == UnitState::Dead
               ? frame.units.feet(unit) +
                     skidOf(battle, frame, unit, secondsSinceDeath(battle, frame, unit))
               : frame.units.feet(unit);
}

} // namespace sandtable
