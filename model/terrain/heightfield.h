#pragma once

#include "model/platform/export.h"
#include "model/terrain/heightmap.h"
#include "model/terrain/layer.h"

#include <glm/common.hpp>

#include <optional>

namespace sandtable {

/// The ground's surface in metres: a heightmap plus the sculpt layer and the rivers' beds,
/// interpolated bilinearly. The outermost pixels lie on the terrain's edges. Points are (x, z), and
/// a point off the terrain reads as the nearest edge.
class SANDTABLE_API Heightfield {
public:
    /// A null heightmap gives flat ground. `rise` is the height, in metres, of a level of 1.
    explicit Heightfield(float size = 200, HeightmapPtr map = nullptr, float rise = 0);

    [[nodiscard]] float size() const { return m_size; }
    [[nodiscard]] float halfSize() const { return m_size / 2; }
    [[nodiscard]] bool isFlat() const { return !m_map && sculpt.isEmpty() && riverBeds.isEmpty(); }
    [[nodiscard]] bool hasWater() const { return waterLevel || !riverDepths.isEmpty(); }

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

    /// Returns the depth of the water, in metres. It is negative on dry land.
    [[nodiscard]] float waterDepthAt(glm::vec2 point) const;

    /// Whether the point is in a painted no-go area, or in water too deep to wade.
    [[nodiscard]] bool isNoGo(glm::vec2 point) const {
        return noGo.sample(uvOf(point)) > 0.5F || (hasWater() && waterDepthAt(point) > deepestFord);
    }

    /// Returns a rectangle of `uv`, as x and y, outside which the two grounds are alike.
    [[nodiscard]] Bounds differenceFrom(const Heightfield& other) const;

    /// Sets each of the layer's points within the rectangle to `next(point, oldValue)`.
    void change(Layer& layer, glm::vec2 low, glm::vec2 high,
                const std::function<float(glm::vec2, float)>& next) const;

    /// Returns the fraction of the segment at which it first goes under the ground, or none.
    [[nodiscard]] std::optional<float> firstHit(glm::vec3 from, glm::vec3 to) const;

    bool operator==(const Heightfield&) const = default;

    Layer sculpt;
    Layer noGo;
    Layer riverBeds;   ///< Metres added to the height, which are never positive.
    Layer riverDepths; ///< The depth of rivers plus `dryDepth`, so that it passes smoothly through
                       ///< their banks.
    std::optional<float> waterLevel;

    static constexpr float deepestFord = 1.2F;
    static constexpr float dryDepth = 1;

private:
    float m_size;
    HeightmapPtr m_map;
    float m_rise;
};

} // namespace sandtable
