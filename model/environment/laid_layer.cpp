#include "model/environment/laid_layer.h"

#include "model/environment/tiling_noise.h"
#include "model/geometry/heading.h"
#include "model/terrain/brush.h"

namespace sandtable {
namespace {

float shareWithin(glm::vec2 limits, float margin, float value) {
    return std::clamp(0.5F + std::min(value - limits.x, limits.y - value) / (2 * margin), 0.0F,
                      1.0F);
}

/// A limit stays a margin away from level ground, which is therefore wholly in or wholly out.
float tiltOf(double degrees) {
    return std::max(LayerCoverage::tiltMargin, 2 * directionOf(static_cast<float>(degrees) / 2).x);
}

} // namespace

void paintRoad(const Road& road, const Heightfield& ground, Layer& mask) {
    if (mask.isEmpty()) {
        mask = Layer(maskSpansFor(ground));
    }
    const float verge = std::max(0.8F, ground.size() / static_cast<float>(mask.spans()));
    const std::vector<LineSample> line = smoothLineOf(road, static_cast<float>(*road.width), 0);
    for (std::size_t end = 1; end < line.size(); ++end) {
        const LineSample& from = line[end - 1];
        const LineSample& to = line[end];
        const float reach = std::max(from.width, to.width) / 2 + verge;
        ground.change(mask, glm::min(from.point, to.point) - reach,
                      glm::max(from.point, to.point) + reach, [&](glm::vec2 point, float value) {
                          const SegmentOffset offset(from.point, to.point, point);
                          const float inside =
                              glm::mix(from.width, to.width, offset.share) / 2 - offset.distance;
                          return inside > -verge
                                     ? std::max(value, glm::smoothstep(-verge, verge, inside))
                                     : value;
                      });
    }
}

LayerCoverage::LayerCoverage(const GroundLayer& layer, std::span<const Road* const> roads,
                             const Heightfield& ground)
    : mask(layer.mask->value()), fill(layer.filledShare()),
      tilts(layer.slopeFrom.isSet() && *layer.slopeFrom > 0 ? tiltOf(*layer.slopeFrom) : -1,
            layer.slopeTo.isSet() ? tiltOf(*layer.slopeTo) : 2),
      heights(static_cast<float>(*layer.heightFrom), static_cast<float>(*layer.heightTo)),
      patchSign(*layer.look == GroundLook::Grass ? -1 : 1) {
    for (const Road* road : roads) {
        paintRoad(*road, ground, mask);
    }
}

float LayerCoverage::byRulesAt(glm::vec3 position, glm::vec3 normal) const {
    if (fill == 0) {
        return 0;
    }
    // The noise nearly always lies within 0.3 of a half.
    const float noise = patchSign * (patchNoise(onGround(position) / metresOfPatchNoise) - 0.5F);
    const float inPatch =
        fill == 1 ? 1 : std::clamp(0.5F + 8 * (0.6F * (fill - 0.5F) - noise), 0.0F, 1.0F);
    return inPatch * shareWithin(tilts, tiltMargin, glm::distance(normal, glm::vec3(0, 1, 0))) *
           shareWithin(heights, heightMargin, position.y);
}

float LayerCoverage::at(const Heightfield& ground, glm::vec2 point) const {
    const float ruled = fill > 0 ? byRulesAt(ground.surfaceAt(point), ground.normalAt(point)) : 0;
    return std::clamp(ruled + mask.sample(ground.uvOf(point)), 0.0F, 1.0F);
}

} // namespace sandtable
