#include "model/presentation/tracers.h"

#include "model/battle/body_points.h"
#include "model/presentation/close_pose.h"
#include "model/simulation/animation/body_transform.h"

#include <algorithm>

namespace sandtable {

glm::vec3 muzzleShownFor(const Battle& battle, const Frame& frame, const Shot& shot) {
    const Appearance& appearance = battle.batchOf(shot.shooter).appearance;
    const glm::vec3 origin = shot.after(-shot.flown);
    if (appearance.isRigged() && appearance.muzzleNode) {
        return origin;
    }
    // A shot starts inside its shooter. Without a muzzle, it shows from where a barrel would end.
    if (!appearance.muzzle) {
        return origin + shot.direction * battle.heightOf(shot.shooter) / 2.0F;
    }
    const glm::vec3 chest(
        0, aimLevel * toFloat(battle.batchOf(shot.shooter).stats.bodyHeight) / appearance.scale, 0);
    return bodyTransform(battle, frame, shot.shooter).matrix() *
           glm::vec4(chest + aimRotationOf(frame, shot.shooter) * (*appearance.muzzle - chest), 1);
}

std::optional<Tracer> tracerOf(const Battle& battle, const Frame& frame, const Shot& shot) {
    constexpr float metresToJoin = 8;
    const UnitBatch& batch = battle.batchOf(shot.shooter);
    if (!*batch.stats.tracer || battle.keyedPropertiesOf(shot.shooter, frame.number).isHidden) {
        return std::nullopt;
    }
    const bool glows = *batch.stats.flash;
    const float longest = glows
                              ? Tracer::glowingLength
                              : toFloat(batch.stats.projectileLength) / glm::length(shot.course());
    const glm::vec3 barrel = muzzleShownFor(battle, frame, shot) - shot.after(-shot.flown);
    const float start = glm::dot(barrel, shot.direction);
    const auto at = [&](float flown) {
        return shot.after(flown - shot.flown) +
               (barrel - shot.direction * start) *
                   std::max(0.0F, 1 - (flown - start) / metresToJoin);
    };
    if (shot.flown <= start) {
        return std::nullopt;
    }
    return Tracer{at(std::max(start, shot.flown - longest)), at(shot.flown), glows};
}

} // namespace sandtable
