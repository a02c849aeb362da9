#pragma once

#include "model/geometry/bounds.h"
#include "model/platform/export.h"

#include <glm/glm.hpp>

#include <array>
#include <optional>
#include <tuple>
#include <vector>

namespace sandtable {

/// A corner of a `Triangle`.
struct Vertex {
    glm::dvec3 position;
    glm::vec3 normal{0};
    glm::vec2 uv{0};
    glm::vec3 color{1};
    glm::vec2 lightmapUv{0};
};

/// A vertex's members in order, as single-precision numbers for a mesh or a file.
using VertexFloats = std::array<float, 13>;
SANDTABLE_API VertexFloats floatsOf(const Vertex& corner);

/// A triangle whose corners run anticlockwise when seen from outside.
struct Triangle {
    std::array<Vertex, 3> corners;
    int material = 0;

    /// Returns the area vector, which points along the normal and whose length is the area.
    [[nodiscard]] glm::dvec3 area() const {
        return glm::cross(corners[1].position - corners[0].position,
                          corners[2].position - corners[0].position) /
               2.0;
    }
};

/// A triangle soup. Triangles are connected where their corners have exactly the same position.
using Solid = std::vector<Triangle>;

/// Orders positions lexicographically, for use as the keys of a map.
struct PointOrder {
    bool operator()(glm::dvec3 a, glm::dvec3 b) const {
        return std::tie(a.x, a.y, a.z) < std::tie(b.x, b.y, b.z);
    }
};

/// Transforms the solid. The matrix must neither mirror nor scale unevenly.
SANDTABLE_API Solid moved(Solid solid, const glm::mat4& matrix);
SANDTABLE_API Bounds boundsOf(const Solid& solid);
/// Returns the signed volume, which is negative if the solid is inside out.
SANDTABLE_API double volumeOf(const Solid& solid);
/// Whether every edge is used equally often in both directions.
SANDTABLE_API bool isClosed(const Solid& solid);
/// Whether the point is inside, by winding number, so the solid need not be convex or quite closed.
SANDTABLE_API bool encloses(const Solid& solid, glm::dvec3 point);
/// Splits the solid into its connected pieces. A cavity stays with the piece that encloses it.
SANDTABLE_API std::vector<Solid> shellsOf(const Solid& solid);

/// Whether any of the closed shells reaches into another, judged by samples of their surfaces.
SANDTABLE_API bool overlap(const std::vector<Solid>& shells);

/// Where a ray hits a solid.
struct SolidHit {
    double distance = 0; ///< In multiples of the length of the ray's direction.
    glm::dvec3 normal;
    int material = 0;
};
/// Returns the nearest hit of the ray on the solid, or none.
SANDTABLE_API std::optional<SolidHit> firstHit(const Solid& solid, glm::dvec3 origin,
                                               glm::dvec3 direction);

} // namespace sandtable
