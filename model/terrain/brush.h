#pragma once

#include "model/platform/export.h"
#include "model/terrain/heightfield.h"

namespace sandtable {

/// The settings of a terrain brush, which sculpts heights or paints no-go areas.
struct Brush {
    enum class Kind { Raise, Lower, Smooth, Flatten, Forbid, Allow };

    Kind kind = Kind::Raise;
    float radius = 10;     ///< Metres.
    float strength = 0.5F; ///< From 0 to 1. Painting no-go areas ignores the strength.
    float level = 0;       ///< The height that Flatten moves the ground towards.

    [[nodiscard]] bool sculpts() const { return kind < Kind::Forbid; }
};

/// Applies the brush once, to the ground's sculpt or no-go layer. The cost is proportional to the
/// pixels under the brush, however many the terrain has.
SANDTABLE_API void dab(Heightfield& ground, const Brush& brush, glm::vec2 centre);

/// The number of spans that a new mask on this terrain gets.
SANDTABLE_API int maskSpansFor(const Heightfield& ground);

/// Moves a mask under a soft brush towards 1 by the share `amount`, or towards -1 if that is
/// negative.
SANDTABLE_API void dabMask(Layer& mask, const Heightfield& ground, glm::vec2 centre, float radius,
                           float amount);

/// A rotated rectangle on the ground, such as the site of a building.
struct Footprint {
    glm::vec2 centre;
    glm::vec2 forward; ///< A unit vector.
    glm::vec2 half;    ///< Half the size across `forward`, and half the size along it.

    bool operator==(const Footprint&) const = default;
};

/// Sculpts the plot flat at `height`, with a slope round it that blends into the existing ground.
SANDTABLE_API void level(Heightfield& ground, const Footprint& footprint, float height);

} // namespace sandtable
