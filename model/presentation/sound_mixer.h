#pragma once

#include "model/battle/frame.h"
#include "model/core/audio_files.h"

namespace sandtable {

/// Where a battle is heard from.
struct Listener {
    glm::vec3 position;
    glm::vec3 forward; ///< A unit vector.
};

/// Mixes a battle's sounds from the cues of its frames, in stereo. The nearest few of a kind are
/// heard one by one, and all the others as a bed: a loop of many at once, as loud as they are
/// together.
class SANDTABLE_API SoundMixer {
public:
    static constexpr int rate = 44'100;

    /// Cues up to `lastHeard` are passed over.
    explicit SoundMixer(BattlePtr battle, int lastHeard = -1);

    [[nodiscard]] const BattlePtr& battle() const { return m_battle; }
    [[nodiscard]] int lastHeard() const { return m_lastHeard; }

    /// Starts the sounds since the last frame that was heard. They keep their distances in time,
    /// from the next sample on.
    void hear(const Frame& frame, const Listener& listener);

    /// Returns the next `count` samples of each side, left and right in turn, from -1 to 1.
    std::vector<float> take(std::size_t count);

private:
    /// One playing of a clip.
    struct Voice {
        const AudioClip* clip;
        double position; ///< In the clip's samples. It is negative until the sound arrives.
        double step;
        glm::vec2 gains;
        float brightness; ///< From 0 to 1: the share of each new sample in a low-pass filter.
        float filtered = 0;
    };

    /// What is kept for each of the battle's sounds.
    struct Channel {
        std::vector<float> loop{}; ///< The bed, made when it is first needed.
        glm::vec2 energy{
            0}; ///< What the bed has yet to give out on each side, as a number of whole clips.
        glm::vec2 gains{0};
        float voicesToSpare = 0;
    };

    void hearStep(std::size_t sound, std::vector<const Cue*>& cues, float delay,
                  const Listener& listener);
    void addBed(std::size_t sound, std::span<glm::vec2> samples);

    BattlePtr m_battle;
    int m_lastHeard;
    std::size_t m_taken = 0;
    std::vector<Voice> m_voices;
    std::vector<Channel> m_channels;
    float m_peak = 0; ///< The limiter's measure of how loud the mix has lately been.
};

} // namespace sandtable
