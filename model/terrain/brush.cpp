#include "model/terrain/brush.h"

#include <glm/geometric.hpp>

#include <algorithm>

namespace sandtable {
namespace {

/// Returns the change in height that a dab at full strength makes at the point. `before` is the
/// ground before the dab.
float displacementAt(const Heightfield& before, const Brush& brush, glm::vec2 point, float pixel) {
    constexpr float riseOverRadius = 0.04F;
    switch (brush.kind) {
    case Brush::Kind::Raise: return riseOverRadius * brush.radius;
    case Brush::Kind::Lower: return -riseOverRadius * brush.radius;
    case Brush::Kind::Flatten: return (brush.level - before.heightAt(point)) / 2;
    default: break;
    }
    // Smoothing samples at two distances, so that a wide brush evens out both pixels and hillocks.
    float sum = 0;
    for (const float reach : {pixel, std::max(pixel, brush.radius / 5)}) {
        for (const glm::vec2 direction : {glm::vec2(1, 0), {-1, 0}, {0, 1}, {0, -1}}) {
            sum += before.heightAt(point + direction * reach);
        }
    }
    return (sum / 8 - before.heightAt(point)) * 0.8F;
}

/// Gives the layer a grid if it has none, and returns the metres between its points.
float allocateIfEmpty(Layer& layer, const Heightfield& ground) {
    if (layer.isEmpty()) {
        // The spans are a whole multiple of the heightmap's, so that the two grids line up.
        constexpr int fewestSpans = 256;
        const int own = ground.resolution();
        layer = Layer(std::min((fewestSpans + own - 1) / own * own, Layer::mostSpans));
    }
    return ground.size() / static_cast<float>(layer.spans());
}

} // namespace

void dab(Heightfield& ground, const Brush& brush, glm::vec2 centre) {
    const Heightfield before = ground;
    Layer& layer = brush.sculpts() ? ground.sculpt : ground.noGo;
    const float pixel = allocateIfEmpty(layer, ground);
    const float radius = std::max(brush.radius, pixel);
    const float reach = radius + pixel;
    ground.change(layer, centre - reach, centre + reach, [&](glm::vec2 point, float value) {
        const float distance = glm::distance(point, centre);
        if (brush.sculpts()) {
            const float weight =
                brush.strength * (1 - glm::smoothstep(0.15F * radius, radius, distance));
            return weight > 0 ? value + weight * displacementAt(before, brush, point, pixel)
                              : value;
        }
        // A soft pixel at the rim keeps the area's outline round.
        const float cover = std::clamp((radius - distance) / (2 * pixel) + 0.5F, 0.0F, 1.0F);
        return brush.kind == Brush::Kind::Forbid ? std::max(value, cover)
                                                 : std::min(value, 1 - cover);
    });
}

int maskSpansFor(const Heightfield& ground) {
    constexpr float spansPerMetre = 2;
    return static_cast<int>(std::clamp(spansPerMetre * ground.size(), 256.0F, 2048.0F));
}

void dabMask(Layer& mask, const Heightfield& ground, glm::vec2 centre, float radius, float amount) {
    if (mask.isEmpty()) {
        mask = Layer(maskSpansFor(ground));
    }
    radius = std::max(radius, 1.5F * ground.size() / static_cast<float>(mask.spans()));
    ground.change(mask, centre - radius, centre + radius, [&](glm::vec2 point, float value) {
        const float weight =
            1 - glm::smoothstep(0.4F * radius, radius, glm::distance(point, centre));
        return glm::mix(value, glm::sign(amount), std::abs(amount) * weight);
    });
}

void level(Heightfield& ground, const Footprint& footprint, float height) {
    constexpr float slopeMetres = 5;
    if (ground.isFlat()) {
        return;
    }
    const Heightfield before = ground;
    const float pixel = allocateIfEmpty(ground.sculpt, ground);
    const float margin = 1.5F * pixel; // Keeps the plot flat between grid points too.
    const float reach = glm::length(footprint.half) + margin + slopeMetres;
    const glm::vec2 side(footprint.forward.y, -footprint.forward.x);
    ground.change(ground.sculpt, footprint.centre - reach, footprint.centre + reach,
                  [&](glm::vec2 point, float value) {
                      const glm::vec2 local(glm::dot(point - footprint.centre, side),
                                            glm::dot(point - footprint.centre, footprint.forward));
                      const float outside =
                          glm::length(glm::max(glm::abs(local) - footprint.half, 0.0F));
                      const float weight =
                          1 - glm::smoothstep(margin, margin + slopeMetres, outside);
                      return value + weight * (height - before.heightAt(point));
                  });
}

} // namespace sandtable
