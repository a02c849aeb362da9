#include "model/presentation/sound_mixer.h"

#include "model/environment/sound.h"
#include "model/geometry/heading.h"

#include <bit>

namespace sandtable {
namespace {

constexpr float speedOfSound = 343;
constexpr float voicesASecond = 14; ///< Of one sound; the ear cannot tell more apart.
constexpr float mostVoicesAtOnce = 4;
constexpr float secondsOfBed = 3;
constexpr float clipsASecondInBed = 50;
constexpr float secondsOfBedDecay = 0.35F;

float sampleAt(const AudioClip& clip, double position) {
    const auto index = static_cast<std::size_t>(std::max(0.0, position));
    return position >= 0 && index + 1 < clip.samples.size()
               ? glm::mix(clip.samples[index], clip.samples[index + 1],
                          static_cast<float>(position - std::floor(position)))
               : 0;
}

/// Lays many copies of a clip over each other in a loop, and dulls them as distance would.
std::vector<float> bedOf(const AudioClip& clip) {
    std::vector<float> loop(static_cast<std::size_t>(secondsOfBed * SoundMixer::rate));
    for (int copy = 0; copy < static_cast<int>(secondsOfBed * clipsASecondInBed); ++copy) {
        const HashRng rng(copy);
        const auto start =
            static_cast<std::size_t>(rng.uniform() * static_cast<float>(loop.size()));
        const double step = (1 + 0.2 * rng.with(1).signedUniform()) * clip.rate / SoundMixer::rate;
        const auto length = std::min(
            loop.size(), static_cast<std::size_t>(static_cast<double>(clip.samples.size()) / step));
        float filtered = 0;
        for (std::size_t sample = 0; sample < length; ++sample) {
            filtered += 0.35F * (sampleAt(clip, static_cast<double>(sample) * step) - filtered);
            loop[(start + sample) % loop.size()] += filtered;
        }
    }
    return loop;
}

/// The factors on the left and the right, whose squares sum to that of the sound's loudness.
glm::vec2 gainsOf(const Sound& sound, const Cue& cue, const Listener& listener) {
    constexpr float widestPan = 0.8F;
    const glm::vec3 offset = cue.position - listener.position;
    const float distance = std::max(0.01F, glm::length(offset));
    const glm::vec2 ahead = unitOrZero(onGround(listener.forward));
    const float rightward =
        widestPan * glm::dot(onGround(offset), glm::vec2(-ahead.y, ahead.x)) / distance;
    return glm::sqrt(glm::vec2(1 - rightward, 1 + rightward) / 2.0F) * toFloat(sound.volume) *
           std::min(1.0F, toFloat(sound.reach) / distance);
}

} // namespace

SoundMixer::SoundMixer(BattlePtr battle, int lastHeard)
    : m_battle(std::move(battle)), m_lastHeard(lastHeard),
      m_channels(m_battle->world.sounds.size(), Channel{.voicesToSpare = mostVoicesAtOnce}) {}

void SoundMixer::hear(const Frame& frame, const Listener& listener) {
    const std::vector<CuedSound>& sounds = m_battle->world.sounds;
    for (int step = m_lastHeard + 1; step <= frame.number; ++step) {
        const auto first = std::ranges::lower_bound(frame.cues, step, {}, &Cue::frame);
        for (std::size_t sound = 0; sound < sounds.size(); ++sound) {
            std::vector<const Cue*> cues;
            for (auto cue = first; cue != frame.cues.end() && cue->frame == step; ++cue) {
                cues.insert(cues.end(), cue->rule == sounds[sound].rule ? 1 : 0, &*cue);
            }
            hearStep(sound, cues, m_battle->secondsIn(step - m_lastHeard - 1), listener);
        }
    }
    m_lastHeard = frame.number;
}

void SoundMixer::hearStep(std::size_t sound, std::vector<const Cue*>& cues, float delay,
                          const Listener& listener) {
    const auto& [record, rule, clip] = m_battle->world.sounds[sound];
    Channel& channel = m_channels[sound];
    channel.voicesToSpare =
        std::min(mostVoicesAtOnce, channel.voicesToSpare + voicesASecond * m_battle->stepSeconds);
    const auto distanceOf = [&](const Cue* cue) {
        return glm::distance(cue->position, listener.position);
    };
    std::ranges::stable_sort(cues, {}, distanceOf);
    for (const Cue* cue : cues) {
        const glm::vec2 gains = gainsOf(*record, *cue, listener);
        const bool isSingle = channel.voicesToSpare >= 1;
        if (isSingle) {
            const HashRng rng =
                HashRng(cue->frame).with(std::bit_cast<std::uint32_t>(cue->position.x));
            const double step =
                (1 + *record->pitchJitter * rng.signedUniform()) * clip->rate / rate;
            const float wait = delay + m_battle->stepSeconds * rng.with(1).uniform() +
                               distanceOf(cue) / speedOfSound;
            m_voices.push_back(
                {clip.get(), -wait * rate * step, step, gains, 1 / (1 + distanceOf(cue) / 60)});
            --channel.voicesToSpare;
        }
        channel.energy += gains * gains * static_cast<float>(cue->count - (isSingle ? 1 : 0));
    }
}

void SoundMixer::addBed(std::size_t sound, std::span<glm::vec2> samples) {
    constexpr float easing = 1.0F / (0.05F * rate);
    Channel& channel = m_channels[sound];
    if (channel.energy.x + channel.energy.y < 1e-9F) {
        return;
    }
    if (channel.loop.empty()) {
        channel.loop = bedOf(*m_battle->world.sounds[sound].clip);
    }
    const std::size_t length = channel.loop.size();
    for (std::size_t sample = 0; sample < samples.size(); ++sample) {
        // Sounds that are out of step add up by their energies.
        const glm::vec2 clipsASecond = channel.energy / secondsOfBedDecay;
        channel.energy -= clipsASecond / float{rate};
        channel.gains += (glm::sqrt(clipsASecond / clipsASecondInBed) - channel.gains) * easing;
        // The two sides play different halves of the loop, which makes the bed wide.
        samples[sample] +=
            channel.gains * glm::vec2(channel.loop[(m_taken + sample) % length],
                                      channel.loop[(m_taken + sample + length / 2) % length]);
    }
}

std::vector<float> SoundMixer::take(std::size_t count) {
    constexpr float ceiling = 0.9F;
    constexpr float release = 1 - 1.0F / (0.4F * rate);
    std::vector<glm::vec2> mix(count, glm::vec2(0));
    for (Voice& voice : m_voices) {
        for (glm::vec2& sample : mix) {
            voice.filtered +=
                voice.brightness * (sampleAt(*voice.clip, voice.position) - voice.filtered);
            voice.position += voice.step;
            sample += voice.gains * voice.filtered;
        }
    }
    std::erase_if(m_voices, [](const Voice& voice) {
        return voice.position > static_cast<double>(voice.clip->samples.size());
    });
    for (std::size_t sound = 0; sound < m_channels.size(); ++sound) {
        addBed(sound, mix);
    }
    m_taken += count;
    std::vector<float> samples;
    for (glm::vec2 sample : mix) {
        m_peak = std::max({m_peak * release, std::abs(sample.x), std::abs(sample.y), ceiling});
        sample *= ceiling / m_peak;
        samples.insert(samples.end(), {sample.x, sample.y});
    }
    return samples;
}

} // namespace sandtable
