#pragma once

#include "model/battle/frame.h"

namespace sandtable {

/// A lamp or a fire, which casts no shadows.
struct LocalLight {
    glm::vec3 position;
    float reach;
    glm::vec3 color;        ///< Linear: what a white surface shows that faces it from a metre away.
    glm::vec3 direction{0}; ///< A unit vector along a spot's beam.
    float edgeCosine = -2;  ///< Of the beam's half-angle. Under -1 it shines all round.
};

/// The lights of living units and of effects. At most `most` are returned: those nearest to the
/// point.
SANDTABLE_API std::vector<LocalLight> lightsNear(const Battle& battle, const Frame& frame,
                                                 glm::vec3 point, std::size_t most);

} // namespace sandtable
