#pragma once

#include "model/assets/articulation.h"
#include "model/curves/mechanism.h"

namespace sandtable {

/// An angle or a distance that stands in for one response's own.
struct HeldMotion {
    int response = 0;
    float amount = 0;
};

/// `states` has one for each response. What is not finite leaves its node at rest.
Articulation articulate(const Mechanism& mechanism, int model, std::span<const Following> states,
                        std::optional<HeldMotion> held = {});

/// The same on top of a pose of that model, in place of its rest.
Articulation articulate(Articulation base, const Mechanism& mechanism, int model,
                        std::span<const Following> states, std::optional<HeldMotion> held = {});

} // namespace sandtable
