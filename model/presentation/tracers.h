#pragma once

#include "model/battle/frame.h"
#include "model/platform/export.h"

namespace sandtable {

/// Where the shot appears to have left its shooter.
glm::vec3 muzzleShownFor(const Battle& battle, const Frame& frame, const Shot& shot);

/// The ends of the streak that is drawn for a shot, in world space.
struct Tracer {
    static constexpr float glowingLength = 3;

    glm::vec3 tail;
    glm::vec3 head;
    bool glows =
        true; ///< If not, it is a dark shaft, which also shows a thin projectile from afar.
};

/// The streak that shows a shot, if any. It leaves the shooter's muzzle, and soon joins the shot's
/// true path.
SANDTABLE_API std::optional<Tracer> tracerOf(const Battle& battle, const Frame& frame,
                                             const Shot& shot);

} // namespace sandtable
