#pragma once

#include "model/battle/frame.h"
#include "model/platform/export.h"

namespace sandtable {

/// A soft ball of fire, dust or smoke.
struct Particle {
    glm::vec3 centre;
    float radius;
    glm::vec3 color; ///< In the display's colour space.
    float strength;  ///< From 0 to 1.
    bool glows;      ///< Blended additively, so that it hides nothing.
    float shape = 0; ///< From 0 to 1: which of the ragged outlines it has.
};

/// The muzzle flashes, the bursts, the dust of hits and of falling parts, the smoke of wrecks,
/// and the particles of the project's effects. They depend on the frame alone, so the timeline can
/// be scrubbed.
SANDTABLE_API std::vector<Particle> particlesOf(const Battle& battle, const Frame& frame);

} // namespace sandtable
