#include "model/presentation/fall.h"

#include "model/geometry/heading.h"
#include "model/outfitting/outfitting.h"
#include "model/presentation/unit_pose.h"
#include "model/simulation/animation/body_transform.h"

namespace sandtable {
namespace {

/// A man who falls with at least this many m/s has no time for his clip.
constexpr float leastSpeedOfThrow = 2.8F;

// How much of a death clip plays before the ragdoll takes over. A rider is clear of his mount then.
constexpr float phaseOnFoot = 0.35F;
constexpr float phaseFromSaddle = 0.6F;

/// The velocity with which a unit fell, slowed so that the body comes down short of any wall in its
/// way.
glm::vec3 shortOfWalls(const Battle& battle, const Frame& frame, UnitNumber unit) {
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

} // namespace

std::optional<Fall> fallOf(const Battle& battle, const Frame& frame, UnitNumber unit) {
    const UnitBatch& batch = battle.batchOf(unit);
    const Appearance& appearance = batch.appearance;
    const Units& units = frame.units;
    if (units.state[unit] != UnitState::Dead || !*batch.stats.ragdoll || !appearance.body ||
        batch.firstFiringPosition ||
        battle.keyedPropertiesOf(unit, units.diedOn[unit]).altitude > 0 ||
        units.altitude[unit] > 0) {
        return std::nullopt;
    }
    const Animation& animation = units.animation[unit];
    const bool isMounted = appearance.body->isMounted;
    Fall fall{.model = appearance.outfitted,
              .pose = animation.previous,
              .velocity = shortOfWalls(battle, frame, unit),
              .rng = battle.rngOf(unit, RandomStream::Fall)};
    const auto playUntil = [&](float phase) {
        fall.pose = {animation.current.clip, phase};
        fall.delay = phase * fall.model->model->clips[fall.pose.clip].seconds;
        fall.keepsClipsMotion = phase < 1;
    };
    if (animation.action == UnitAction::KnockedDown) {
        playUntil(1);
        fall.velocity = glm::vec3(0);
    } else if (appearance.has(UnitAction::Dead) && glm::length(fall.velocity) < leastSpeedOfThrow) {
        playUntil(isMounted ? phaseFromSaddle : phaseOnFoot);
        fall.velocity *= 0.3F;
    } else if (isMounted) {
        constexpr float speedOutOfSaddle = 2;
        fall.velocity.y += speedOutOfSaddle;
    }
    Transform start =
        uprightTransform(battle, frame, unit, std::min(1.0F, fall.delay / secondsToHaveFallen));
    start.translation += skidOf(battle, frame, unit, fall.delay);
    start.scale *= glm::vec3(buildOf(battle, unit), 1, buildOf(battle, unit));
    fall.toWorld = start.matrix();
    return fall;
}

glm::vec3 skidOf(const Battle& battle, const Frame& frame, UnitNumber unit, float seconds) {
    constexpr float deceleration = 9;
    const UnitBatch& batch = battle.batchOf(unit);
    if (batch.stats.halfAxis == 0 || batch.appearance.isMachine || frame.units.altitude[unit] > 0) {
        return glm::vec3(0);
    }
    const glm::vec2 velocity = onGround(shortOfWalls(battle, frame, unit));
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

} // namespace sandtable
