#pragma once

#include "model/battle/frame.h"

namespace sandtable {

/// A soft ball of fire, dust or smoke.
struct Particle {
    glm::vec3 centre;
    float radius;
    glm::vec3 color; ///< As displayed.
    float strength;  ///< From 0 to 1.
    bool glows;      ///< It adds its colour, and hides nothing.
};

/// The muzzle flashes, the bursts, the dust of hits and of falling parts, and the smoke of wrecks.
/// They follow from the frame alone, so they scrub like all else.
std::vector<Particle> particlesOf(const Battle& battle, const Frame& frame);

} // namespace sandtable
