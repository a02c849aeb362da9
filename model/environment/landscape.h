#pragma once

#include "model/terrain/heightfield.h"

namespace sandtable {

/// The terrain together with the land round it, out to the horizon. That land is only ever shown.
class SANDTABLE_API Landscape {
public:
    /// `hills` is the height of the nearer hills round the terrain, in metres.
    explicit Landscape(Heightfield terrain = Heightfield(), float hills = 0);

    [[nodiscard]] const Heightfield& terrain() const { return m_terrain; }
    [[nodiscard]] float hills() const { return m_hills; }

    /// The side of the whole square, which is the terrain's times a power of two.
    [[nodiscard]] float size() const;

    /// The point of the terrain that a point carries on from. Off the terrain it wanders along the
    /// edge, so that roads and rivers wind.
    [[nodiscard]] glm::vec2 sourceOf(glm::vec2 point) const;

    /// How far the land has ceased to follow the terrain's edge, from 0 to 1.
    [[nodiscard]] float remotenessOf(glm::vec2 point) const;

    [[nodiscard]] float heightAt(glm::vec2 point) const;
    [[nodiscard]] glm::vec3 normalAt(glm::vec2 point) const;
    /// The depth is negative on dry land.
    [[nodiscard]] float waterDepthAt(glm::vec2 point) const;

    bool operator==(const Landscape&) const = default;

private:
    [[nodiscard]] float scale() const { return std::max(200.0F, m_terrain.size()); }

    Heightfield m_terrain;
    float m_hills;
    float m_edgeHeight = 0; ///< The mean along the terrain's edge.
};

} // namespace sandtable
