#include "model/presentation/projectiles.h"

#include "model/animation/human_body.h"
#include "model/presentation/tracers.h"

namespace sandtable {
namespace {

/// Where a spent shot has gone in, and the unit vector along which it lies.
struct Puncture {
    glm::vec3 point;
    glm::vec3 direction;
};

/// The battle does not know where the shield was, so the spot and the slant are drawn by lot.
Puncture punctureOfShield(const Battle& battle, const SpentShot& shot, const glm::mat4& toWorld) {
    const ShieldFace& face = *battle.batchOf(shot.shieldBearer).appearance.body->shield;
    const HashRng rng = battle.rngOf(shot.shooter, RandomStream::Block).with(shot.frame);
    const auto across = [&](int draw) {
        return face.halfSides[0] * rng.with(draw).signedUniform() +
               face.halfSides[1] * rng.with(draw + 1).signedUniform();
    };
    const float size = glm::length(face.halfSides[0] + face.halfSides[1]);
    return {toWorld * glm::vec4(face.centre.point + 0.55F * across(0), 1),
            glm::normalize(glm::mat3(toWorld) * (0.45F * across(2) - face.outwards * size))};
}

} // namespace

std::vector<PlacedProjectile> projectilesOf(const Battle& battle, const Frame& frame,
                                            const ShieldMatrices& shields) {
    constexpr float shareInShield = 0.07F;
    constexpr float shareInGround = 0.2F;
    constexpr float secondsToSink = 2;
    std::vector<PlacedProjectile> placed;
    const auto place = [&](const auto& shot, glm::vec3 tip, glm::vec3 direction) {
        const ProjectileModel& model = *battle.batchOf(shot.shooter).appearance.projectile;
        const glm::quat rotation = glm::quat(glm::vec3(0, 0, 1), direction) * model.toForward;
        placed.push_back(
            {model.bakedSkin.get(),
             {tip - rotation * model.tip * model.scale, rotation, glm::vec3(model.scale)},
             ProjectileId::of(shot)});
    };
    for (const Shot& shot : frame.shots) {
        const std::optional<ProjectileModel>& model =
            battle.batchOf(shot.shooter).appearance.projectile;
        if (const std::optional<Tracer> tracer =
                model && !shot.hasEnded ? tracerOf(battle, frame, shot) : std::nullopt) {
            place(shot, tracer->head, glm::normalize(shot.course()));
        }
    }
    for (const SpentShot& shot : frame.spentShots) {
        const UnitBatch& batch = battle.batchOf(shot.shooter);
        if (!*batch.stats.tracer || battle.keyedPropertiesOf(shot.shooter, shot.frame).isHidden) {
            continue;
        }
        if (shot.shieldBearer != noUnit) {
            if (const auto shield = shields.find(shot.shieldBearer); shield != shields.end()) {
                const auto [point, direction] = punctureOfShield(battle, shot, shield->second);
                place(shot,
                      point + direction * shareInShield * toFloat(batch.stats.projectileLength),
                      direction);
            }
            continue;
        }
        const float left = SpentShot::seconds - battle.secondsSince(shot.frame, frame);
        const float buried = glm::mix(1.0F, shareInGround, std::min(1.0F, left / secondsToSink));
        const glm::vec3 direction = glm::normalize(shot.course);
        place(shot, shot.position + direction * buried * toFloat(batch.stats.projectileLength),
              direction);
    }
    return placed;
}

} // namespace sandtable
