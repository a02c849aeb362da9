#pragma once

#include "model/geometry/bounds.h"

#include <array>
#include <optional>
#include <tuple>
#include <vector>

namespace sandtable {

struct Vertex {
    glm::dvec3 position;
    glm::vec3 normal{0};
    glm::vec2 uv{0};
    glm::vec3 color{1};
    glm::vec2 lightmapUv{0};
};

/// A corner's members in their order, to the precision of a mesh or a file.
using VertexFloats = std::array<float, 13>;
VertexFloats floatsOf(const Vertex& corner);

/// A triangle, anticlockwise from outside.
struct Triangle {
    std::array<Vertex, 3> corners;
    int material = 0;

    /// Along its normal, and as long as it is large.
    [[nodiscard]] glm::dvec3 area() const {
        return glm::cross(corners[1].position - corners[0].position,
                          corners[2].position - corners[0].position) /
               2.0;
    }
};

/// Loose triangles. They join where their corners have the very same position.
using Solid = std::vector<Triangle>;

/// Orders positions, as the keys of a map.
struct PointOrder {
    bool operator()(glm::dvec3 a, glm::dvec3 b) const {
        return std::tie(a.x, a.y, a.z) < std::tie(b.x, b.y, b.z);
    }
};

/// The matrix must neither mirror nor stretch.
Solid moved(Solid solid, const glm::mat4& matrix);
Bounds boundsOf(const Solid& solid);
/// Negative if it is inside out.
double volumeOf(const Solid& solid);
/// Whether every edge is met by as many the other way.
bool isClosed(const Solid& solid);
/// By winding number, so that it need be neither convex nor quite closed.
bool encloses(const Solid& solid, glm::dvec3 point);
/// Its pieces that do not join. A cavity stays with the piece that is round it.
std::vector<Solid> shellsOf(const Solid& solid);

/// Whether any of the closed ones seems to reach into another, by some samples of its surface.
bool overlap(const std::vector<Solid>& shells);

struct SolidHit {
    double distance = 0; ///< In lengths of the direction.
    glm::dvec3 normal;
    int material = 0;
};
std::optional<SolidHit> firstHit(const Solid& solid, glm::dvec3 origin, glm::dvec3 direction);

} // namespace sandtable
