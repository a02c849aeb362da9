#pragma once

#include "model/terrain/heightfield.h"

namespace sandtable {

struct Brush {
    enum class Kind { Raise, Lower, Smooth, Flatten, Forbid, Allow };

    Kind kind = Kind::Raise;
    float radius = 10;     ///< Metres.
    float strength = 0.5F; ///< From 0 to 1. No-go areas are painted whole, whatever it is.
    float level = 0;       ///< The height that flattening tends to.

    [[nodiscard]] bool sculpts() const { return kind < Kind::Forbid; }
};

/// One touch of the brush, which changes the ground's sculpt or its no-go areas. It costs in
/// proportion to the pixels under the brush, however many the terrain has.
void dab(Heightfield& ground, const Brush& brush, glm::vec2 centre);

/// A rectangle on the ground.
struct Plot {
    glm::vec2 centre;
    glm::vec2 forward; ///< Of length 1.
    glm::vec2 half;    ///< Its sizes across and along that.
};

/// Sculpts the plot flat at that height, with a slope round it that meets the ground as it was.
void level(Heightfield& ground, const Plot& plot, float height);

} // namespace sandtable
