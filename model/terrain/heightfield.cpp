#include "model/terrain/heightfield.h"

#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include <algorithm>
#include <cmath>

namespace sandtable {

Heightfield::Heightfield(float size, HeightmapPtr map, float rise)
    : m_size(size), m_map(std::move(map)), m_rise(m_map ? rise : 0) {}

int Heightfield::resolution() const {
    return std::max(
        {m_map ? std::max(m_map->columns, m_map->rows) - 1 : 1, sculpt.spans(), riverBeds.spans()});
}

float Heightfield::heightAt(glm::vec2 point) const {
    if (isFlat()) {
        return 0;
    }
    const glm::vec2 uv = uvOf(point);
    const float height = (m_map ? m_map->levelAt(uv) * m_rise : 0) + sculpt.sample(uv);
    return riverBeds.isEmpty() ? height : height + riverBeds.sample(uv);
}

float Heightfield::waterDepthAt(glm::vec2 point) const {
    const float river = riverDepths.sample(uvOf(point)) - dryDepth;
    return waterLevel ? std::max(river, *waterLevel - heightAt(point)) : river;
}

Bounds Heightfield::differenceFrom(const Heightfield& other) const {
    if (m_size != other.m_size || m_map != other.m_map || m_rise != other.m_rise ||
        waterLevel != other.waterLevel) {
        return {glm::vec3(0), {1, 1, 0}};
    }
    Bounds area;
    for (const auto layer : {&Heightfield::sculpt, &Heightfield::noGo, &Heightfield::riverBeds,
                             &Heightfield::riverDepths}) {
        area.add((this->*layer).differenceFrom(other.*layer));
    }
    return area;
}

void Heightfield::change(Layer& layer, glm::vec2 low, glm::vec2 high,
                         const std::function<float(glm::vec2, float)>& next) const {
    const auto spans = static_cast<float>(layer.spans());
    const float pixel = m_size / spans;
    layer.change(uvOf(low) * spans, glm::ceil(uvOf(high) * spans),
                 [&](glm::ivec2 place, float value) {
                     return next(glm::vec2(place) * pixel - halfSize(), value);
                 });
}

glm::vec3 Heightfield::surfaceAt(glm::vec2 point) const {
    return {point.x, heightAt(point), point.y};
}

glm::vec3 Heightfield::normalAt(glm::vec2 point) const {
    if (isFlat()) {
        return {0, 1, 0};
    }
    const float reach = std::max(0.25F, m_size / static_cast<float>(resolution()));
    const glm::vec2 low = clamp(clamp(point) - reach);
    const glm::vec2 high = clamp(clamp(point) + reach);
    const glm::vec2 rise(heightAt({high.x, point.y}) - heightAt({low.x, point.y}),
                         heightAt({point.x, high.y}) - heightAt({point.x, low.y}));
    const glm::vec2 slope = rise / (high - low);
    return glm::normalize(glm::vec3(-slope.x, 1, -slope.y));
}

std::optional<float> Heightfield::firstHit(glm::vec3 from, glm::vec3 to) const {
    if (std::min(from.y, to.y) > (m_map ? m_map->highest * m_rise : 0) + sculpt.upperBound()) {
        return std::nullopt;
    }
    const auto clearance = [&](float share) {
        const glm::vec3 point = glm::mix(from, to, share);
        return point.y - heightAt({point.x, point.z});
    };
    // Two samples per pixel ensure that no ridge is stepped over.
    const float pixels = glm::distance(from, to) / m_size * static_cast<float>(resolution());
    const int samples = isFlat() ? 1 : static_cast<int>(std::min(2 * pixels, 65536.0F)) + 1;
    float before = clearance(0);
    for (int sample = 1; sample <= samples && before >= 0; ++sample) {
        const float after = clearance(static_cast<float>(sample) / static_cast<float>(samples));
        if (after < 0) {
            return (static_cast<float>(sample - 1) + before / (before - after)) /
                   static_cast<float>(samples);
        }
        before = after;
    }
    return before < 0 ? std::optional(0.0F) : std::nullopt;
}

} // namespace sandtable
