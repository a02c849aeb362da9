#include "model/geometry/solid.h"

#include "model/core/index_of.h"
#include "model/core/union_find.h"

#include <map>
#include <numbers>
#include <numeric>

namespace sandtable {
namespace {

/// Returns, for each triangle, the indices of its corners among the solid's distinct positions.
std::vector<glm::ivec3> welded(const Solid& solid) {
    std::map<glm::dvec3, int, PointOrder> numbers;
    std::vector<glm::ivec3> faces(solid.size());
    for (std::size_t triangle = 0; triangle < solid.size(); ++triangle) {
        for (int corner = 0; corner < 3; ++corner) {
            faces[triangle][corner] =
                numbers.try_emplace(solid[triangle].corners[corner].position, numbers.size())
                    .first->second;
        }
    }
    return faces;
}

std::vector<Solid> joinedPieces(const Solid& solid) {
    const std::vector<glm::ivec3> faces = welded(solid);
    UnionFind joined;
    for (const glm::ivec3 face : faces) {
        joined.join(face.x, face.y);
        joined.join(face.x, face.z);
    }
    std::map<int, std::size_t> places;
    std::vector<Solid> pieces;
    for (std::size_t triangle = 0; triangle < solid.size(); ++triangle) {
        const std::size_t place =
            places.try_emplace(joined.rootOf(faces[triangle].x), places.size()).first->second;
        pieces.resize(places.size());
        pieces[place].push_back(solid[triangle]);
    }
    return pieces;
}

} // namespace

VertexFloats floatsOf(const Vertex& corner) {
    const glm::vec3 at(corner.position);
    return {at.x,
            at.y,
            at.z,
            corner.normal.x,
            corner.normal.y,
            corner.normal.z,
            corner.uv.x,
            corner.uv.y,
            corner.color.r,
            corner.color.g,
            corner.color.b,
            corner.lightmapUv.x,
            corner.lightmapUv.y};
}

Solid moved(Solid solid, const glm::mat4& matrix) {
    const glm::mat3 rotation = glm::mat3(matrix) / glm::length(matrix[0]);
    for (Triangle& triangle : solid) {
        for (Vertex& corner : triangle.corners) {
            corner.position = glm::dmat4(matrix) * glm::dvec4(corner.position, 1);
            corner.normal = rotation * corner.normal;
        }
    }
    return solid;
}

Bounds boundsOf(const Solid& solid) {
    Bounds bounds;
    for (const Triangle& triangle : solid) {
        std::ranges::for_each(triangle.corners,
                              [&](const Vertex& corner) { bounds.add(corner.position); });
    }
    return bounds;
}

double volumeOf(const Solid& solid) {
    double volume = 0;
    for (const Triangle& triangle : solid) {
        volume +=
            glm::dot(triangle.corners[0].position - solid[0].corners[0].position, triangle.area()) /
            3;
    }
    return volume;
}

bool isClosed(const Solid& solid) {
    std::map<std::pair<int, int>, int> balance;
    for (const glm::ivec3 face : welded(solid)) {
        for (int corner = 0; corner < 3; ++corner) {
            const int from = face[corner];
            const int to = face[(corner + 1) % 3];
            balance[std::minmax(from, to)] += glm::sign(to - from);
        }
    }
    return std::ranges::all_of(balance, [](const auto& edge) { return edge.second == 0; });
}

bool encloses(const Solid& solid, glm::dvec3 point) {
    double angle = 0; // Half the solid angle, by Van Oosterom and Strackee's formula.
    for (const Triangle& triangle : solid) {
        const glm::dvec3 a = triangle.corners[0].position - point;
        const glm::dvec3 b = triangle.corners[1].position - point;
        const glm::dvec3 c = triangle.corners[2].position - point;
        const glm::dvec3 lengths(glm::length(a), glm::length(b), glm::length(c));
        angle +=
            std::atan2(glm::dot(a, glm::cross(b, c)),
                       lengths.x * lengths.y * lengths.z +
                           glm::dot(lengths, {glm::dot(b, c), glm::dot(c, a), glm::dot(a, b)}));
    }
    return std::abs(angle) > std::numbers::pi;
}

std::vector<Solid> shellsOf(const Solid& solid) {
    std::vector<Solid> shells;
    std::vector<Solid> cavities;
    for (Solid& piece : joinedPieces(solid)) {
        (volumeOf(piece) < 0 && isClosed(piece) ? cavities : shells).push_back(std::move(piece));
    }
    for (Solid& cavity : cavities) {
        const std::optional<int> host = indexOf(shells, [&](const Solid& shell) {
            return volumeOf(shell) > -volumeOf(cavity) &&
                   encloses(shell, cavity[0].corners[0].position);
        });
        Solid& shell = host ? shells[*host] : shells.emplace_back();
        shell.insert(shell.end(), cavity.begin(), cavity.end());
    }
    return shells;
}

bool overlap(const std::vector<Solid>& shells) {
    constexpr std::size_t samples = 24;
    // Samples lie this many metres inside a shell, so that shells which only touch do not count.
    constexpr double depth = 0.002;
    std::vector<Bounds> bounds(shells.size());
    std::ranges::transform(shells, bounds.begin(),
                           [](const Solid& shell) { return boundsOf(shell); });
    for (const Solid& shell : shells) {
        for (std::size_t index = 0; index < shell.size(); index += 1 + shell.size() / samples) {
            const std::array<Vertex, 3>& corners = shell[index].corners;
            const glm::vec3 point =
                (corners[0].position + corners[1].position + corners[2].position) / 3.0 -
                glm::normalize(shell[index].area()) * depth;
            for (std::size_t other = 0; other < shells.size(); ++other) {
                if (&shells[other] != &shell &&
                    glm::clamp(point, bounds[other].low, bounds[other].high) == point &&
                    encloses(shells[other], point)) {
                    return true;
                }
            }
        }
    }
    return false;
}

std::optional<SolidHit> firstHit(const Solid& solid, glm::dvec3 origin, glm::dvec3 direction) {
    constexpr double slack = 1e-9; // Keeps a ray from slipping between two triangles.
    std::optional<SolidHit> nearest;
    for (const Triangle& triangle : solid) {
        const glm::dvec3 a = triangle.corners[0].position;
        const glm::dvec3 hit =
            glm::inverse(glm::dmat3(triangle.corners[1].position - a,
                                    triangle.corners[2].position - a, -direction)) *
            (origin - a);
        if (hit.x >= -slack && hit.y >= -slack && hit.x + hit.y <= 1 + slack && hit.z > 0 &&
            (!nearest || hit.z < nearest->distance)) {
            nearest = {hit.z, glm::normalize(triangle.area()), triangle.material};
        }
    }
    return nearest;
}

} // namespace sandtable
