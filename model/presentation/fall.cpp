#include "model/presentation/fall.h"

#include "model/geometry/heading.h"
#include "model/outfitting/outfitting.h"
#include "model/presentation/unit_pose.h"
#include "model/simulation/animation/body_transform.h"
#include "model/simulation/animation/skid.h"

namespace sandtable {
namespace {

/// A man who falls with at least this many m/s has no time for his clip.
constexpr float leastSpeedOfThrow = 2.8F;

// How much of a death clip plays before the ragdoll takes over. A rider is clear of his mount then.
constexpr float phaseOnFoot = 0.35F;
constexpr float phaseFromSaddle = 0.6F;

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
              .velocity = fallVelocityOf(battle, frame, unit),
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

} // namespace sandtable
