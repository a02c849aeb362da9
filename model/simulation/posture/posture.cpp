#include "model/simulation/posture/posture.h"

#include "model/animation/clip_measures.h"
#include "model/battle/body_points.h"
#include "model/simulation/animation/action_choice.h"
#include "model/simulation/missiles/ballistics.h"
#include "model/simulation/missiles/shots.h"
#include "model/simulation/posture/footwork.h"

namespace sandtable {
namespace {

constexpr float aimDegreesASecond = 200;
constexpr float mostYawOnFoot = 70;
constexpr float mostYawInSaddle = 100;
constexpr float mostPitchOfShot = 60;
constexpr float mostPitchOfBlow = 20;
constexpr float secondsToRaiseWeapon = 0.2F;

/// The yaw and the pitch at which the upper body shows the unit's next shot or blow.
glm::vec2 aimWanted(const Battle& battle, const UnitBatch& batch, UnitNumber unit,
                    const Frame& previous, const Frame& frame) {
    const Units& next = frame.units;
    const std::optional<Circle> area = orderedAreaOf(battle, frame.formations, unit);
    const std::optional<glm::vec3> chosen = aimOf(battle, next, previous.units, unit);
    if (!chosen && !area) {
        return glm::vec2(0);
    }
    const glm::vec3 aim = chosen ? *chosen : battle.ground.surfaceAt(area->centre);
    const glm::vec3 shoulder = shoulderOf(battle, next, unit);
    const glm::vec3 course =
        *batch.stats.ballistic ? launchVelocity(shoulder, aim, batch.stats) : aim - shoulder;
    const float lob = *batch.stats.ballistic ? 0 : toFloat(batch.stats.lob);
    // A blow is aimed from chest to chest.
    const float rise = *batch.stats.melee ? aim.y - chestOf(battle, next, unit).y : course.y;
    const float mostYaw = batch.appearance.body->isMounted ? mostYawInSaddle : mostYawOnFoot;
    const float mostPitch = *batch.stats.melee ? mostPitchOfBlow : mostPitchOfShot;
    // The whole body already leans with the ground by its tilt.
    const glm::vec3 normal = battle.ground.normalAt(next.position[unit]);
    const float lean =
        toFloat(batch.stats.tilt) *
        headingOf({-glm::dot(onGround(normal), unitOrZero(onGround(course))), normal.y});
    const float elevation = headingOf({rise, glm::length(onGround(course))}) + lob - lean;
    const std::vector<WeightedClip>& attacks = batch.appearance.clipsFor(UnitAction::Attack);
    const float ofClip = attacks.empty() ? 0
                                         : batch.appearance.measures->of(attacks.front().clip)
                                               .elevationBefore(toFloat(batch.stats.strikeAt));
    return {std::clamp(wrapDegrees(headingOf(onGround(course)) - next.heading[unit]), -mostYaw,
                       mostYaw),
            std::clamp(elevation, -mostPitch, mostPitch) - ofClip};
}

void updateAim(const Battle& battle, const UnitBatch& batch, UnitNumber unit, const Frame& previous,
               Frame& next) {
    const Units& units = next.units;
    Posture& posture = next.units.posture[unit];
    const UnitAction action = units.animation[unit].action;
    const bool attacks = units.state[unit] == UnitState::Attack &&
                         !units.isDown(unit, next.number) && action != UnitAction::Keyed;
    glm::vec2 wanted = attacks ? aimWanted(battle, batch, unit, previous, next) : glm::vec2(0);
    // A weapon is lowered to be loaded. A bow is raised only by its attack clip.
    if (action == UnitAction::Reload ||
        (batch.appearance.body->holdsBow && action == UnitAction::Aim)) {
        wanted.y = 0;
    }
    const float seconds = battle.stepSeconds;
    posture.yaw = movedTowards(posture.yaw, wanted.x, aimDegreesASecond * seconds);
    posture.pitch = movedTowards(posture.pitch, wanted.y, aimDegreesASecond * seconds / 2);
    const bool attacksOnTheMove = attacks && isGait(action) &&
                                  batch.appearance.has(UnitAction::Attack) &&
                                  std::isfinite(battle.constants.reload[unit]);
    posture.attackShare =
        movedTowards(posture.attackShare, attacksOnTheMove ? 1 : 0, seconds / secondsToRaiseWeapon);
}

} // namespace

void updatePostures(const Battle& battle, UnitRange units, const Frame& previous, Frame& next) {
    const UnitBatch& batch = battle.batchOf(units.first);
    if (next.units.posture.empty() || !batch.appearance.body) {
        return;
    }
    for (const UnitNumber unit : units) {
        if (previous.units.state[unit] == UnitState::Unmade) {
            continue;
        }
        if (*batch.stats.aimsBody) {
            updateAim(battle, batch, unit, previous, next);
        }
        if (standsOnItsFeet(battle, next, unit)) {
            moveFeet(battle, unit, next);
        } else {
            next.units.posture[unit].feet = {};
        }
    }
}

} // namespace sandtable
