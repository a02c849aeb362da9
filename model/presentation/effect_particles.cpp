#include "model/presentation/effect_particles.h"

#include "model/core/color.h"
#include "model/geometry/gravity.h"
#include "model/geometry/heading.h"

#include <bit>

namespace sandtable {
namespace {

HashRng rngOf(const Cue& cue) {
    return HashRng(cue.frame)
        .with(std::bit_cast<std::uint32_t>(cue.position.x))
        .with(std::bit_cast<std::uint32_t>(cue.position.z));
}

} // namespace

void addParticlesOf(const Effect& effect, const Cue& cue, float seconds, glm::vec2 wind,
                    std::vector<Particle>& particles, int stride) {
    constexpr glm::vec3 up(0, 1, 0);
    const float weight = toFloat(effect.weight);
    const float secondsOfDrag = glm::mix(0.3F, 3.0F, weight);
    const glm::vec3 start = cue.position + up * toFloat(effect.height);
    const glm::vec3 aim = glm::vec3(cue.direction.x, 0, cue.direction.y) * toFloat(effect.forward) +
                          up * toFloat(effect.upward);
    const glm::vec3 drift = glm::vec3(wind.x, 0, wind.y) * (1 - weight) + up * toFloat(effect.rise);
    const glm::vec3 color = channelsOf(*effect.color);
    const glm::vec3 endColor = effect.endColor.isSet() ? channelsOf(*effect.endColor) : color;
    const auto first = static_cast<int>(rngOf(cue).uniform() * static_cast<float>(stride));
    for (int number = first; number < *effect.count; number += stride) {
        const float time = seconds - toFloat(effect.duration) * static_cast<float>(number) /
                                         static_cast<float>(*effect.count);
        const HashRng rng = rngOf(cue).with(cue.rule).with(number);
        const float age = time / (toFloat(effect.life) * (1 - 0.4F * rng.uniform()));
        if (age < 0 || age >= 1) {
            continue;
        }
        const glm::vec3 scatter(rng.with(1).signedUniform(),
                                0.3F + 0.7F * rng.with(2).signedUniform(),
                                rng.with(3).signedUniform());
        const glm::vec3 velocity =
            scatter * toFloat(effect.spread) + aim * (0.25F + 0.75F * rng.with(4).uniform());
        const glm::vec3 centre = start +
                                 velocity * secondsOfDrag * (1 - std::exp(-time / secondsOfDrag)) +
                                 drift * time - up * (weight * gravity * time * time / 2);
        const float radius =
            glm::mix(toFloat(effect.size), toFloat(effect.endSize), std::sqrt(age)) *
            (0.7F + 0.6F * rng.with(5).uniform());
        // Smoke thins out all its life, and a heavy thing only at the end.
        const float left = glm::mix(squared(1 - age), std::min(1.0F, 4 * (1 - age)), weight);
        const float arrival = *effect.duration > 0 ? std::min(1.0F, 8 * age) : 1;
        particles.push_back(
            {centre, radius,
             glm::mix(color, endColor, age) * (0.88F + 0.12F * rng.with(6).uniform()),
             toFloat(effect.opacity) * left * arrival, *effect.glows, rng.with(7).uniform()});
    }
}

std::vector<GroundMark> marksOf(const Battle& battle, const Frame& frame) {
    std::vector<GroundMark> marks;
    for (const CuedEffect& cued : battle.world.effects) {
        const Effect& effect = *cued.record;
        for (const Cue& cue : cued.markRule ? std::span(frame.cues) : std::span<const Cue>()) {
            if (cue.rule != cued.markRule) {
                continue;
            }
            const glm::vec3 centre = battle.ground.surfaceAt(onGround(cue.position));
            if (cue.position.y - centre.y < std::max(1.6F, toFloat(effect.mark))) {
                marks.push_back({centre, battle.ground.normalAt(onGround(centre)),
                                 toFloat(effect.mark) * (0.8F + 0.4F * rngOf(cue).uniform()),
                                 channelsOf(*effect.markColor), rngOf(cue).with(1).uniform(),
                                 *effect.crater ? 1.0F : 0.0F});
            }
        }
    }
    return marks;
}

} // namespace sandtable
