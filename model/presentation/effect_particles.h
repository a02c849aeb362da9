#pragma once

#include "model/environment/effect.h"
#include "model/presentation/particles.h"

namespace sandtable {

/// Appends an effect's particles as they are that many seconds after its cue. `wind` is in m/s.
/// Only one particle in `stride` is made.
SANDTABLE_API void addParticlesOf(const Effect& effect, const Cue& cue, float seconds,
                                  glm::vec2 wind, std::vector<Particle>& particles, int stride = 1);

/// Visits each of the frame's cues that starts particles, with its effect and its age in seconds.
template <class Visit>
void forEachPlayingEffect(const Battle& battle, const Frame& frame, Visit visit) {
    std::vector<const Effect*> ofRule(battle.world.cueRules.size());
    for (const CuedEffect& effect : battle.world.effects) {
        ofRule[effect.rule] = effect.record;
    }
    for (const Cue& cue : frame.cues) {
        const float seconds = battle.secondsSince(cue.frame, frame);
        if (const Effect* effect = ofRule[cue.rule]; effect && seconds < effect->seconds()) {
            visit(*effect, cue, seconds);
        }
    }
}

/// A scorch mark or a crater.
struct GroundMark {
    glm::vec3 centre;
    glm::vec3 normal;
    float radius;
    glm::vec3 color; ///< In the display's colour space.
    float shape;     ///< As for a `Particle`.
    float depth;     ///< 1 for a crater, and 0 for a flat mark.
};

/// The marks that effects have left so far. An event that was high above the ground leaves none.
SANDTABLE_API std::vector<GroundMark> marksOf(const Battle& battle, const Frame& frame);

} // namespace sandtable
