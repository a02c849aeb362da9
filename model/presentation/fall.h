#pragma once

#include "model/battle/frame.h"
#include "model/core/hash_rng.h"

namespace sandtable {

/// How a man's ragdoll starts. With the ground, it is all that his fall depends on, and it is the
/// same on every frame after his death.
struct Fall {
    std::shared_ptr<const OutfittedModel> model;
    glm::mat4 toWorld{1};
    ClipPhase pose;
    bool keepsClipsMotion = false; ///< His limbs go on at the speeds that the clip gave them.
    glm::vec3 velocity{0};         ///< In m/s.
    float delay = 0;               ///< Seconds from his death, for which his clip plays.
    HashRng rng;

    bool operator==(const Fall&) const = default;
};

/// Returns none unless the unit is a dead humanoid on the ground, and has `ragdoll` on. A man who
/// is thrown or dies at a run goes limp at once, and any other starts his fall by his clip.
SANDTABLE_API std::optional<Fall> fallOf(const Battle& battle, const Frame& frame, UnitNumber unit);

} // namespace sandtable
