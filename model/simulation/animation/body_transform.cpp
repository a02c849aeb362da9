#include "model/simulation/animation/body_transform.h"

#include "model/animation/baked_skin.h"
#include "model/battle/chain_rig.h"
#include "model/geometry/trigonometry.h"
#include "model/simulation/animation/rig_pose.h"

#include <algorithm>

namespace sandtable {
namespace {

constexpr glm::vec3 up(0, 1, 0);

/// Degrees of random twist in a fall, so that the dead do not all lie parallel.
constexpr float maxTwist = 50;

/// The fraction of its height at which the unit is drawn.
float squashOf(const UnitBatch& batch, const Frame& frame, UnitNumber unit) {
    constexpr int stages = 4;
    const int until = frame.units.isAlive(unit) ? frame.number : frame.units.diedOn[unit];
    if (until < batch.builtOn &&
        (!batch.appearance.chains || batch.appearance.chains->stages.isEmpty())) {
        const std::int64_t stage = 1 + std::int64_t{until} * stages / batch.builtOn;
        return static_cast<float>(stage) / (stages + 1);
    }
    return batch.appearance.fakedStance == Stance::Kneeling && frame.units.isAlive(unit)
               ? statureOf(Stance::Kneeling)
               : 1;
}

/// How far a unit that has been knocked down, and has no clip for that, is from upright, from 0
/// to 1. If it dies meanwhile, its death takes over.
float knockedShare(const Battle& battle, const Frame& frame, UnitNumber unit) {
    constexpr float secondsToFall = 0.25F;
    constexpr float secondsToRise = 0.7F;
    const Appearance& appearance = battle.batchOf(unit).appearance;
    if (!frame.units.isDown(unit, frame.number) ||
        (appearance.has(UnitAction::KnockedDown) && !appearance.chains)) {
        return 0;
    }
    const Motion& motion = frame.units.motion[unit];
    const float dead =
        frame.units.isAlive(unit) ? 0 : battle.secondsSince(frame.units.diedOn[unit], frame);
    const float share =
        std::min({1.0F, (battle.secondsSince(motion.downSince, frame) - dead) / secondsToFall,
                  -battle.secondsSince(motion.downUntil, frame) / secondsToRise});
    return share * std::max(0.0F, 1 - dead / secondsToRise);
}

} // namespace

float fallenShare(const Battle& battle, const Frame& frame, UnitNumber unit) {
    if (frame.units.state[unit] != UnitState::Dead) {
        return 0;
    }
    const auto steps = frame.stepsSince(frame.units.diedOn[unit]);
    const bool hasAlwaysLain = battle.keyedPropertiesOf(unit, 0).state == UnitState::Dead;
    return hasAlwaysLain ? 1 : std::min(1.0F, steps * battle.stepSeconds / secondsToHaveFallen);
}

Transform uprightTransform(const Battle& battle, const Frame& frame, UnitNumber unit,
                           float fallen) {
    const UnitBatch& batch = battle.batchOf(unit);
    const Units& units = frame.units;

    // Whatever its tilt, a body comes to lie along the ground. A flyer levels out as it lifts off.
    const float lean =
        std::max(toFloat(batch.stats.tilt), fallen) * std::max(0.0F, 1 - units.altitude[unit]);
    const glm::vec3 normal =
        glm::normalize(glm::mix(up, battle.ground.normalAt(units.position[unit]), lean));
    const float twist =
        fallen == 0 ? 0
                    : fallen * maxTwist * battle.rngOf(unit, RandomStream::Fall).signedUniform();
    return {units.feet(unit), leanTo(normal) * rotationAbout(up, units.heading[unit] + twist),
            glm::vec3(1, squashOf(batch, frame, unit), 1) * batch.appearance.scale *
                battle.constants.size[unit]};
}

Transform bodyTransform(const Battle& battle, const Frame& frame, UnitNumber unit) {
    const UnitBatch& batch = battle.batchOf(unit);
    const Units& units = frame.units;
    const float fallen = batch.appearance.isMachine ? 0 : fallenShare(battle, frame, unit);
    Transform transform = uprightTransform(battle, frame, unit, fallen);
    const auto pitchBy = [&](float degrees) {
        transform.rotation *= rotationAbout(glm::vec3(1, 0, 0), -degrees);
    };
    if (units.pitch[unit] != 0) {
        pitchBy(units.pitch[unit]);
    }
    if (batch.appearance.fakedStance == Stance::Prone && fallen < 1) {
        // Shift the model back, so that the head is at the firing position.
        const float length =
            batch.appearance.bakedSkin->bounds.size().y * transform.scale.y * (1 - fallen);
        transform.translation += transform.rotation * glm::vec3(0, 0.1F, -0.85F) * length;
        pitchBy(-86 * (1 - fallen));
    }
    if (const float knocked = knockedShare(battle, frame, unit); knocked > 0) {
        // A man falls on his back, and a horse on its side.
        transform.rotation *= rotationAbout(
            batch.stats.halfAxis > 0 ? glm::vec3(0, 0, 1) : glm::vec3(1, 0, 0), -82 * knocked);
        transform.translation.y += 0.4F * battle.radiusOf(unit) * knocked;
    }
    if (!batch.appearance.playsItsDeath()) {
        pitchBy(86 * fallen * fallen);
    }
    return transform;
}

/// Whatever this reads of a living unit's looks must be compared by `areFiredAlike`.
glm::vec3 muzzleOf(const Battle& battle, const Frame& frame, UnitNumber unit) {
    const int node = *battle.batchOf(unit).appearance.muzzleNode;
    return bodyTransform(battle, frame, unit).matrix() *
           posedModelOf(battle, frame, unit).nodes[node][3];
}

} // namespace sandtable
