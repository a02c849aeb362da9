#pragma once

#include "model/assets/model.h"
#include "model/core/bounds.h"

#include <array>

namespace sandtable {

struct Corner {
    glm::dvec3 position;
    glm::vec3 normal{0};
    glm::vec2 uv{0};
    glm::vec3 color{1};
    glm::vec2 lightmapUv{0};
};

/// A corner's members in their order, to the precision of a mesh or a file.
using CornerFloats = std::array<float, 13>;
CornerFloats floatsOf(const Corner& corner);

/// A triangle, anticlockwise from outside.
struct Facet {
    std::array<Corner, 3> corners;
    int material = 0;

    /// Along its normal, and as long as it is large.
    [[nodiscard]] glm::dvec3 area() const {
        return glm::cross(corners[1].position - corners[0].position,
                          corners[2].position - corners[0].position) /
               2.0;
    }
};

/// Loose triangles. They join where their corners have the very same position.
using Solid = std::vector<Facet>;

/// Orders positions, as the keys of a map.
struct PointOrder {
    bool operator()(glm::dvec3 a, glm::dvec3 b) const {
        return std::tie(a.x, a.y, a.z) < std::tie(b.x, b.y, b.z);
    }
};

/// Adds the mesh, moved by the matrix. One that mirrors does not turn it inside out.
void addMesh(Solid& solid, const Mesh& mesh, const glm::mat4& matrix);
/// The meshes that are shown at rest: all of them, or those of one node.
Solid solidOf(const Model& model, const glm::mat4& matrix, std::optional<int> node = {});
/// The matrix must neither mirror nor stretch.
Solid moved(Solid solid, const glm::mat4& matrix);
/// A mesh for each material, on that node.
std::vector<Mesh> meshesOf(const Solid& solid, int node);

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
