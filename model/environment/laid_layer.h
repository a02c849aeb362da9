#pragma once

#include "model/core/images.h"
#include "model/environment/ground_layer.h"
#include "model/terrain/heightfield.h"

namespace sandtable {

/// Paints the road into a mask of the whole terrain.
void paintRoad(const Road& road, const Heightfield& ground, Layer& mask);

/// Where a ground layer lies. ground.frag works it out in the same way, but with ragged edges.
struct SANDTABLE_API LayerCoverage {
    /// The roads are those that are made of the layer.
    LayerCoverage(const GroundLayer& layer, std::span<const Road* const> roads,
                  const Heightfield& ground);

    /// How fully the layer covers the point, from 0 to 1.
    [[nodiscard]] float at(const Heightfield& ground, glm::vec2 point) const;

    /// The same without the mask, for ground at that position with that normal.
    [[nodiscard]] float byRulesAt(glm::vec3 position, glm::vec3 normal) const;

    /// The width of the margin over which a limit fades, as a tilt and in metres.
    static constexpr float tiltMargin = 0.02F;
    static constexpr float heightMargin = 0.5F;

    Layer mask;
    float fill;
    /// The least and the most tilt, which is the distance of the ground's unit normal from straight
    /// up. It is nearly the slope in radians, and cheap for a shader.
    glm::vec2 tilts;
    glm::vec2 heights;
    /// 1 or -1, by which the patch noise is multiplied so that two layers can lie side by side.
    float patchSign;

    bool operator==(const LayerCoverage&) const = default;
};

/// A ground layer, prepared for one terrain.
struct LaidLayer {
    const GroundLayer* record; ///< It belongs to the battle's project.
    LayerCoverage coverage;
    ImagePtr texture; ///< Null for none.
};

} // namespace sandtable
