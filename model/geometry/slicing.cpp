#include "model/geometry/slicing.h"

#include "model/core/hash_rng.h"
#include "model/geometry/boxes.h"
#include "model/geometry/capping.h"
#include "model/geometry/interpolation.h"

#include <map>

namespace sandtable {
namespace {

/// The distance in metres within which a vertex is on a plane, so that cutting along a floor leaves
/// no thin slice.
constexpr double onPlane = 2e-5;

double sideOf(const Plane& plane, glm::dvec3 point) {
    const double distance = glm::dot(plane.normal, point) - plane.offset;
    return std::abs(distance) < onPlane ? 0 : distance;
}

/// Returns the vertex where an edge crosses the plane. Both triangles at an edge pass its kept end
/// first, and so get exactly the same point.
Vertex crossing(const Vertex& kept, double keptSide, const Vertex& lost, double lostSide) {
    const double fraction = keptSide / (keptSide - lostSide);
    const auto weight = static_cast<float>(fraction);
    const glm::vec3 normal = interpolate(kept.normal, lost.normal, weight);
    return {kept.position + (lost.position - kept.position) * fraction,
            glm::length(normal) > 0 ? glm::normalize(normal) : kept.normal,
            interpolate(kept.uv, lost.uv, weight), interpolate(kept.color, lost.color, weight),
            interpolate(kept.lightmapUv, lost.lightmapUv, weight)};
}

/// Adds the part of the triangle behind the plane to `kept`, and its edges on the plane to
/// `boundary`.
void clipTriangle(const Triangle& triangle, const Plane& plane, Solid& kept,
                  CutBoundary& boundary) {
    const glm::dvec3 sides(sideOf(plane, triangle.corners[0].position),
                           sideOf(plane, triangle.corners[1].position),
                           sideOf(plane, triangle.corners[2].position));
    const bool isFlat = sides == glm::dvec3(0);
    if (isFlat ? glm::dot(triangle.area(), plane.normal) <= 0
               : std::min({sides.x, sides.y, sides.z}) >= 0) {
        return;
    }
    std::array<Vertex, 4> polygon{};
    std::array<bool, 4> isOn{};
    int count = 0;
    for (int own = 0; own < 3; ++own) {
        const int next = (own + 1) % 3;
        if (sides[own] <= 0) {
            isOn[count] = sides[own] == 0;
            polygon[count++] = triangle.corners[own];
        }
        if (sides[own] * sides[next] < 0) {
            const auto [in, out] = sides[own] < 0 ? std::pair(own, next) : std::pair(next, own);
            isOn[count] = true;
            Vertex& made = polygon[count++] =
                crossing(triangle.corners[in], sides[in], triangle.corners[out], sides[out]);
            made.position = boundary.weld(made.position);
        }
    }
    for (int own = 0; own < count; ++own) {
        if (const int next = (own + 1) % count; isOn[own] && isOn[next]) {
            boundary.add(polygon[next].position, polygon[own].position);
        }
        if (own >= 2 && polygon[0].position != polygon[own - 1].position &&
            polygon[own - 1].position != polygon[own].position &&
            polygon[own].position != polygon[0].position) {
            kept.push_back({{polygon[0], polygon[own - 1], polygon[own]}, triangle.material});
        }
    }
}

/// Clips one loop of a cap, whose normal is `normal`, as `clipTriangle` clips a triangle. If that
/// leaves several pieces, they stay joined along the plane.
Loop clipLoop(const Loop& loop, glm::dvec3 normal, const Plane& plane, CutBoundary& boundary) {
    const auto isOff = [&](double way) {
        return std::ranges::any_of(
            loop, [&](glm::dvec3 point) { return sideOf(plane, point) * way > 0; });
    };
    if (!isOff(-1) && (isOff(1) || glm::dot(normal, plane.normal) < 0.5)) {
        return {};
    }
    Loop kept;
    std::vector<bool> isOn;
    for (std::size_t own = 0; own < loop.size(); ++own) {
        const Vertex from{loop[own]};
        const Vertex to{loop[(own + 1) % loop.size()]};
        const glm::dvec2 sides(sideOf(plane, from.position), sideOf(plane, to.position));
        if (sides.x <= 0) {
            kept.push_back(from.position);
            isOn.push_back(sides.x == 0);
        }
        if (sides.x * sides.y < 0) {
            kept.push_back(boundary.weld((sides.x < 0 ? crossing(from, sides.x, to, sides.y)
                                                      : crossing(to, sides.y, from, sides.x))
                                             .position));
            isOn.push_back(true);
        }
    }
    for (std::size_t own = 0; own < kept.size(); ++own) {
        if (const std::size_t next = (own + 1) % kept.size(); isOn[own] && isOn[next]) {
            boundary.add(kept[next], kept[own]);
        }
    }
    return kept;
}

} // namespace

Solid clipped(const Solid& shell, std::span<const Plane> planes, Caps& caps) {
    Solid result;
    std::vector<Cap> outlines;
    for (const Plane& plane : planes) {
        Solid kept;
        CutBoundary boundary;
        for (const Triangle& triangle : outlines.empty() ? shell : result) {
            clipTriangle(triangle, plane, kept, boundary);
        }
        for (Cap& cap : outlines) {
            std::ranges::for_each(
                cap.loops, [&](Loop& loop) { loop = clipLoop(loop, cap.normal, plane, boundary); });
            std::erase(cap.loops, Loop());
        }
        outlines.push_back({plane.normal, boundary.takeLoops()});
        result = std::move(kept);
    }
    const auto hasLoops = [](const Cap& cap) { return !cap.loops.empty(); };
    if (caps.needsClosedShell && std::ranges::any_of(outlines, hasLoops) && !isClosed(shell)) {
        return result;
    }
    for (Cap& cap : outlines) {
        caps.foundSelfIntersection =
            (!cap.loops.empty() && cap.fill(caps.material, result)) || caps.foundSelfIntersection;
    }
    return planes.empty() ? shell : result;
}

Solid withoutBox(const Solid& solid, const Bounds& box) {
    Solid outside;
    Solid near;
    for (const Triangle& triangle : solid) {
        Bounds own;
        std::ranges::for_each(triangle.corners,
                              [&](const Vertex& corner) { own.add(corner.position); });
        (intersectionOf(own, box).isEmpty() ? outside : near).push_back(triangle);
    }
    for (int face = 0; face < 6; ++face) {
        const int axis = face / 2;
        const glm::dvec3 normal = glm::dmat3(1)[axis];
        const Plane plane =
            face % 2 == 0 ? Plane{normal, box.high[axis]} : Plane{-normal, -box.low[axis]};
        CutBoundary unused;
        for (const Triangle& triangle : std::exchange(near, {})) {
            clipTriangle(triangle, plane, near, unused);
            clipTriangle(triangle, plane.flipped(), outside, unused);
        }
    }
    return outside;
}

Solid clipped(const std::vector<Solid>& shells, const std::vector<Plane>& cell, Caps& caps) {
    Solid all;
    for (const Solid& shell : shells) {
        std::ranges::move(clipped(shell, cell, caps), std::back_inserter(all));
    }
    return all;
}

std::vector<Plane> voronoiCell(std::span<const glm::dvec3> sites, std::size_t site) {
    const glm::dvec3 own = sites[site];
    std::vector<glm::dvec3> others(sites.begin(), sites.end());
    std::erase(others, own);
    std::ranges::sort(others, {}, [&](glm::dvec3 other) { return glm::distance(other, own); });
    std::vector<Plane> planes;
    for (const glm::dvec3 other : others) {
        const glm::dvec3 normal = glm::normalize(other - own);
        planes.push_back({normal, glm::dot(normal, (own + other) / 2.0)});
    }
    return planes;
}

std::vector<glm::dvec3> scatterSites(const Solid& solid, int count, std::uint32_t seed) {
    constexpr int tries = 6; // Each site is the most isolated of this many candidates.
    std::vector<double> areas;
    for (const Triangle& triangle : solid) {
        areas.push_back((areas.empty() ? 0 : areas.back()) + glm::length(triangle.area()));
    }
    std::vector<glm::dvec3> sites;
    for (int site = 0; site < count && !solid.empty(); ++site) {
        std::map<double, glm::dvec3> byClearance;
        for (int attempt = 0; attempt < tries; ++attempt) {
            const HashRng rng = HashRng(seed).with(site).with(attempt);
            const auto& corners =
                solid[std::ranges::lower_bound(areas, areas.back() * rng.uniform()) - areas.begin()]
                    .corners;
            const glm::dvec3 point = glm::mix(
                corners[0].position,
                glm::mix(corners[1].position, corners[2].position, double{rng.with(1).uniform()}),
                std::sqrt(double{rng.with(2).uniform()}));
            double clearance = std::numeric_limits<double>::max();
            std::ranges::for_each(sites, [&](glm::dvec3 other) {
                clearance = std::min(clearance, glm::distance(other, point));
            });
            byClearance[clearance] = point;
        }
        if (byClearance.rbegin()->first > 0) {
            sites.push_back(byClearance.rbegin()->second);
        }
    }
    return sites;
}

} // namespace sandtable
