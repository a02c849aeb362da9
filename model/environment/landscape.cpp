#include "model/environment/landscape.h"

#include "model/geometry/heading.h"

namespace sandtable {

Landscape::Landscape(Heightfield terrain, float hills)
    : m_terrain(std::move(terrain)), m_hills(hills) {
    constexpr int samples = 24;
    for (int sample = 0; sample < samples; ++sample) {
        m_edgeHeight +=
            m_terrain.heightAt(directionOf(360.0F * static_cast<float>(sample) / samples) *
                               m_terrain.size()) /
            samples;
    }
}

float Landscape::size() const {
    float side = 16 * m_terrain.size();
    while (side < 24 * scale()) {
        side *= 2;
    }
    return side;
}

glm::vec2 Landscape::sourceOf(glm::vec2 point) const {
    const glm::vec2 edge = m_terrain.clamp(point);
    if (edge == point) {
        return point;
    }
    const glm::vec2 out = point - edge;
    const float wander = (valueNoise(point / (0.35F * scale()), 5) - 0.5F) * 0.7F;
    return m_terrain.clamp(point + glm::vec2(out.y, -out.x) * wander);
}

float Landscape::remotenessOf(glm::vec2 point) const {
    return glm::smoothstep(0.0F, 0.7F * scale(), glm::distance(point, m_terrain.clamp(point)));
}

float Landscape::heightAt(glm::vec2 point) const {
    const float distance = glm::distance(point, m_terrain.clamp(point)) / scale();
    if (distance == 0) {
        return m_terrain.heightAt(point);
    }
    const glm::vec2 place = point / scale();
    const float relief = 0.62F * valueNoise(place * 0.9F, 1) + 0.27F * valueNoise(place * 2.3F, 2) +
                         0.11F * valueNoise(place * 5.9F, 3);
    const bool isAtSea = m_terrain.waterLevel && m_edgeHeight < *m_terrain.waterLevel;
    // The hills grow with distance, so that one range shows behind another.
    const float hills =
        isAtSea ? 0 : m_hills * relief * relief * 2 * std::min(0.6F * distance + 0.2F, 4.0F);
    return glm::mix(m_terrain.heightAt(sourceOf(point)), m_edgeHeight + hills, remotenessOf(point));
}

glm::vec3 Landscape::normalAt(glm::vec2 point) const {
    if (point == m_terrain.clamp(point)) {
        return m_terrain.normalAt(point);
    }
    const auto riseAlong = [&](glm::vec2 way) {
        return heightAt(point + way) - heightAt(point - way);
    };
    return glm::normalize(glm::vec3(-riseAlong({1, 0}), 2, -riseAlong({0, 1})));
}

float Landscape::waterDepthAt(glm::vec2 point) const {
    const float river =
        m_terrain.riverDepths.sample(m_terrain.uvOf(sourceOf(point))) * (1 - remotenessOf(point)) -
        Heightfield::dryDepth;
    return m_terrain.waterLevel ? std::max(river, *m_terrain.waterLevel - heightAt(point)) : river;
}

} // namespace sandtable
