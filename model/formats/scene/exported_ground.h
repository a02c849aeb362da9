#pragma once

#include "model/formats/scene/occupied_ground.h"
#include "model/formats/scene/shape_library.h"
#include "model/terrain/adaptive_surface.h"

namespace sandtable {

/// The meshes and pictures of the terrain, of the land round it and of the water.
class ExportedGround {
public:
    /// The most by which the terrain's mesh is off under a unit or a building, in metres.
    static constexpr float tolerance = 0.02F;

    /// Returns none if keeping within the tolerance everywhere takes more cells than a grid of that
    /// many spans has.
    static std::optional<ExportedGround> exact(const Battle& battle, int mostSpans);

    /// Keeps within the tolerance where the ground is occupied, and elsewhere to that many spans.
    static ExportedGround exactWhere(const OccupiedGround& occupied, const Battle& battle,
                                     int mostSpans);

    /// Returns the shapes "terrain" and "surroundings", and "water" if there is any. Each has one
    /// surface, in world space.
    [[nodiscard]] std::vector<RigidShape> shapes() const;

    /// Returns by how much the meshes lie above the true ground at the point.
    [[nodiscard]] float errorAt(glm::vec2 point) const;

private:
    ExportedGround(const Battle& battle, AdaptiveSurface terrain, int mostSpans);

    [[nodiscard]] RigidSurface terrainSurface() const;
    [[nodiscard]] RigidSurface surroundingsSurface() const;
    [[nodiscard]] RigidSurface waterSurface() const;
    /// Returns the grid round the terrain with those heights, without the quads that are not
    /// wanted.
    [[nodiscard]] Mesh
    outerGrid(const std::function<float(glm::vec2)>& heightAt,
              const std::function<bool(glm::vec2 low, glm::vec2 high)>& isWanted) const;

    const Battle* m_battle;
    AdaptiveSurface m_terrain;
    int m_mostSpans;
    /// The x of each column of the grid of the surroundings, which is also the z of each row. They
    /// lie farther apart towards the horizon.
    std::vector<float> m_lines;
};

} // namespace sandtable
