#include "model/presentation/particles.h"

#include "model/geometry/gravity.h"
#include "model/presentation/daylight.h"
#include "model/presentation/effect_particles.h"
#include "model/presentation/tracers.h"
#include "model/structures/collider.h"

#include <bit>

namespace sandtable {
namespace {

constexpr glm::vec3 up(0, 1, 0);
constexpr glm::vec3 fire(1, 0.62, 0.2);
constexpr glm::vec3 dust(0.72, 0.66, 0.55);
constexpr glm::vec3 sparks(1, 0.85, 0.5);
constexpr glm::vec3 blood(0.42, 0.03, 0.03);
constexpr glm::vec3 earth(0.25, 0.19, 0.13);
constexpr glm::vec3 smoke(0.2, 0.19, 0.18);

glm::vec3 randomVector(HashRng rng) {
    return {rng.with(0).signedUniform(), rng.with(1).signedUniform(), rng.with(2).signedUniform()};
}

/// Collects the particles of one frame.
class ParticleEmitter {
public:
    ParticleEmitter(const Battle& battle, const Frame& frame) : m_battle(battle), m_frame(frame) {}

    void addFlash(const Shot& shot) {
        constexpr float flashSeconds = 0.07F;
        const Stats& stats = m_battle.batchOf(shot.shooter).stats;
        const float seconds = shot.flown / toFloat(stats.shotSpeed);
        if (!*stats.tracer || !*stats.flash ||
            seconds > std::max(flashSeconds, 1.01F * m_battle.stepSeconds) ||
            m_battle.keyedPropertiesOf(shot.shooter, m_frame.number).isHidden) {
            return;
        }
        const float radius =
            0.22F + 0.3F * std::sqrt(toFloat(stats.blastRadius) + toFloat(stats.structureDamage));
        const glm::vec3 muzzle = muzzleShownFor(m_battle, m_frame, shot);
        particles.push_back({muzzle + shot.direction * radius / 2.0F, radius, fire, 1, true});
        particles.push_back({muzzle, radius / 2, glm::vec3(1, 0.95, 0.8), 1, true});
    }

    void addImpact(const Impact& impact) {
        constexpr float burstSeconds = 0.3F;
        const float seconds = secondsSince(impact.frame);
        const HashRng rng =
            HashRng(impact.frame).with(std::bit_cast<std::uint32_t>(impact.position.x));
        const float size = std::max(0.35F, 0.55F * impact.radius);
        if (impact.effect == ImpactEffect::Dust) {
            addCloud(impact.position, glm::vec3(size), impact.radius > 0 ? 7 : 1,
                     glm::mix(dust, smoke, impact.radius > 0 ? 0.35F : 0),
                     seconds / impact.seconds(), rng);
        } else if (impact.effect != ImpactEffect::None) {
            addSpray(impact, seconds, rng);
        }
        if (impact.radius > 0 && impact.effect == ImpactEffect::Dust) {
            addThrownEarth(impact, seconds, rng);
        }
        if (impact.radius > 0 && seconds < burstSeconds) {
            const float left = 1 - seconds / burstSeconds;
            particles.push_back({impact.position, size * (1.7F - 0.7F * left), fire, left, true});
            particles.push_back({impact.position, size * left, glm::vec3(1, 0.9, 0.6), left, true});
        }
    }

    void addCollapse(PartNumber part) {
        constexpr float dustSeconds = 3.5F;
        const Bounds& box = m_battle.buildings.colliderOf(part).bounds();
        if (m_frame.intactParts().has(part) || box.isEmpty()) {
            return;
        }
        const float age = secondsSince(m_frame.parts[part].fallsOn) / dustSeconds;
        glm::vec3 centre = m_battle.buildings.buildingOf(part).toWorld(box.centre());
        const float ground = m_battle.ground.heightAt({centre.x, centre.z});
        centre.y = glm::mix(centre.y, ground + 1, std::min(1.0F, 2.5F * age));
        addCloud(centre, glm::vec3(std::min(3.0F, glm::length(box.size()) / 3)), 6, dust, age,
                 HashRng(part));
    }

    /// Adds the smoke of a wreck, which rises in a loop until the fire dies down.
    void addWreck(UnitNumber unit) {
        constexpr int count = 7;
        constexpr float risingSeconds = 3;
        constexpr float burningSeconds = 25;
        const float seconds = secondsSince(m_frame.units.diedOn[unit]);
        const float size = m_battle.radiusOf(unit) / 2;
        for (int number = 0; number < count && seconds < burningSeconds; ++number) {
            const float turns = seconds / risingSeconds - static_cast<float>(number) / count;
            const float age = turns - std::floor(turns);
            const glm::vec3 drift =
                randomVector(HashRng(unit).with(number)) * 0.6F + glm::vec3(1.5, 7, 0);
            const glm::vec3 top = m_frame.units.feet(unit) + up * (0.8F * m_battle.heightOf(unit));
            if (turns >= 0) {
                particles.push_back({top + drift * size * age, size * (0.7F + 1.5F * age), smoke,
                                     0.8F * (1 - age) * (1 - seconds / burningSeconds), false,
                                     HashRng(number).uniform()});
            }
        }
    }

    std::vector<Particle> particles;

private:
    [[nodiscard]] float secondsSince(int frame) const {
        return m_battle.secondsSince(frame, m_frame);
    }

    /// Sparks or drops that fly apart and fall.
    void addSpray(const Impact& impact, float seconds, HashRng rng) {
        constexpr int count = 7;
        const bool isSparks = impact.effect == ImpactEffect::Sparks;
        const float left = 1 - seconds / (isSparks ? 0.2F : 0.4F);
        const float size = 1 + 2 * impact.radius;
        for (int number = 0; number < count && left > 0; ++number) {
            const glm::vec3 velocity =
                (randomVector(rng.with(number)) + up / 2.0F) * (isSparks ? 2.2F : 1.1F) * size;
            particles.push_back(
                {impact.position + velocity * seconds - up * gravity * seconds * seconds / 2.0F,
                 (isSparks ? 0.03F : 0.045F) * size, isSparks ? sparks : blood, left, isSparks});
        }
    }

    /// A fountain of clods, each with a trail of dust.
    void addThrownEarth(const Impact& impact, float seconds, HashRng rng) {
        constexpr int count = 14;
        const float scale = std::sqrt(impact.radius);
        for (int number = 0; number < count; ++number) {
            const glm::vec3 velocity =
                (randomVector(rng.with(number + count)) * glm::vec3(1.8, 1.6, 1.8) + up * 4.0F) *
                scale;
            const float left = 1 - seconds / impact.seconds();
            const float shape = rng.with(number).uniform();
            particles.push_back(
                {impact.position + velocity * seconds - up * gravity * seconds * seconds / 2.0F,
                 0.1F * scale, earth, 1, false, shape});
            particles.push_back({impact.position + velocity * 0.3F * (1 - std::exp(-4 * seconds)),
                                 (0.25F + 0.5F * seconds) * scale, glm::mix(earth, dust, 0.4F),
                                 0.8F * left * left, false, shape});
        }
    }

    /// `age` runs from 0 to 1, at which the cloud is gone.
    void addCloud(glm::vec3 centre, glm::vec3 size, int count, glm::vec3 color, float age,
                  HashRng rng) {
        for (int number = 0; number < count && age < 1; ++number) {
            const glm::vec3 offset =
                randomVector(rng.with(number)) * glm::vec3(1, 0.5, 1) + up * 0.6F;
            const float shade = 0.85F + 0.25F * rng.with(number).uniform();
            particles.push_back({centre + offset * size * std::sqrt(age),
                                 size.x * (0.55F + 0.8F * std::sqrt(age)), color * shade,
                                 0.75F * (1 - age) * (1 - age), false, rng.with(number).uniform()});
        }
    }

    const Battle& m_battle;
    const Frame& m_frame;
};

} // namespace

std::vector<Particle> particlesOf(const Battle& battle, const Frame& frame) {
    ParticleEmitter emitter(battle, frame);
    for (PartNumber part = 0; part < std::ssize(frame.parts); ++part) {
        emitter.addCollapse(part);
    }
    for (const UnitBatch& batch : battle.batches) {
        for (const UnitNumber unit : batch.appearance.isMachine ? batch.units() : UnitRange()) {
            if (frame.units.state[unit] == UnitState::Dead && battle.isSeen(unit, frame)) {
                emitter.addWreck(unit);
            }
        }
    }
    std::ranges::for_each(frame.impacts, [&](const Impact& each) { emitter.addImpact(each); });
    std::ranges::for_each(frame.shots, [&](const Shot& shot) { emitter.addFlash(shot); });
    const glm::vec2 wind = Daylight(battle.project->environment()).wind;
    // Effects that would give off more than this together are thinned evenly.
    constexpr double mostParticles = 50'000;
    double wanted = 0;
    forEachPlayingEffect(
        battle, frame, [&](const Effect& effect, const Cue& /*cue*/, float /*seconds*/) {
            wanted += *effect.count * *effect.life / std::max(*effect.life, *effect.duration);
        });
    const int stride = 1 + static_cast<int>(wanted / mostParticles);
    forEachPlayingEffect(battle, frame, [&](const Effect& effect, const Cue& cue, float seconds) {
        addParticlesOf(effect, cue, seconds, wind, emitter.particles, stride);
    });
    return std::move(emitter.particles);
}

} // namespace sandtable
