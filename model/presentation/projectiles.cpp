#include "model/presentation/projectiles.h"

#include "model/presentation/tracers.h"

namespace sandtable {

std::vector<PlacedProjectile> projectilesOf(const Battle& battle, const Frame& frame) {
    constexpr float shareInGround = 0.2F;
    constexpr float secondsToSink = 2;
    std::vector<PlacedProjectile> placed;
    const auto place = [&](const ProjectileModel& model, glm::vec3 tip, glm::vec3 direction) {
        const glm::quat rotation = glm::quat(glm::vec3(0, 0, 1), direction) * model.toForward;
        placed.push_back(
            {model.bakedSkin.get(),
             {tip - rotation * model.tip * model.scale, rotation, glm::vec3(model.scale)}});
    };
    for (const Shot& shot : frame.shots) {
        const std::optional<ProjectileModel>& model =
            battle.batchOf(shot.shooter).appearance.projectile;
        if (const std::optional<Tracer> tracer =
                model && !shot.hasEnded ? tracerOf(battle, frame, shot) : std::nullopt) {
            place(*model, tracer->head, glm::normalize(shot.course()));
        }
    }
    for (const SpentShot& shot : frame.spentShots) {
        const UnitBatch& batch = battle.batchOf(shot.shooter);
        if (!*batch.stats.tracer || battle.keyedPropertiesOf(shot.shooter, shot.frame).isHidden) {
            continue;
        }
        const float left = SpentShot::seconds - battle.secondsIn(frame.number - shot.frame);
        const float buried = glm::mix(1.0F, shareInGround, std::min(1.0F, left / secondsToSink));
        const glm::vec3 direction = glm::normalize(shot.course);
        place(*batch.appearance.projectile,
              shot.position + direction * buried * toFloat(batch.stats.projectileLength),
              direction);
    }
    return placed;
}

} // namespace sandtable
