#pragma once

#include "model/platform/export.h"
#include "model/terrain/heightmap.h"
#include "model/terrain/layer.h"

#include <glm/common.hpp>

#include <optional>

namespace sandtable {

/// The ground's surface in metres: a heightmap plus the sculpt layer, interpolated bilinearly. The
/// outermost pixels lie on the terrain's edges. Points are (x, z), and a point off the terrain
/// reads as the nearest edge.
class SANDTABLE_API Heightfield {
public:
    /// A null heightmap gives flat ground. `rise` is the height, in metres, of a level of 1.
    explicit Heightfield(float size = 200, HeightmapPtr map = nullptr, float rise = 0);

    [[nodiscard]] float size() const { return m_size; }
    [[nodiscard]] float halfSize() const { return m_size / 2; }
    [[nodiscard]] bool isFlat() const { return !m_map && sculpt.isEmpty(); }

    /// The number of spans between pixels along the more detailed side.
    [[nodiscard]] int resolution() const;

    [[nodiscard]] glm::vec2 clamp(glm::vec2 point) const {
        return glm::clamp(point, -halfSize(), halfSize());
    }
    /// Returns the point's coordinates from 0 to 1 across the terrain.
    [[nodiscard]] glm::vec2 uvOf(glm::vec2 point) const { return clamp(point) / m_size + 0.5F; }

    [[nodiscard]] float heightAt(glm::vec2 point) const;
    [[nodiscard]] glm::vec3 surfaceAt(glm::vec2 point) const;

    /// Returns the normal, smoothed over a pixel so that it does not jump between pixels.
    [[nodiscard]] glm::vec3 normalAt(glm::vec2 point) const;

    [[nodiscard]] bool isNoGo(glm::vec2 point) const { return noGo.sample(uvOf(point)) > 0.5F; }

    /// Returns the fraction of the segment at which it first goes under the ground, or none.
    [[nodiscard]] std::optional<float> firstHit(glm::vec3 from, glm::vec3 to) const;

    bool operator==(const Heightfield&) const = default;

    Layer sculpt;
    Layer noGo;

private:
    float m_size;
    HeightmapPtr m_map;
    float m_rise;
};

} // namespace sandtable
