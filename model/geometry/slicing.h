#pragma once

#include "model/geometry/solid.h"
#include "model/platform/export.h"

namespace sandtable {

/// The plane of points `p` for which `dot(normal, p) == offset`. The normal has unit length.
struct Plane {
    glm::dvec3 normal;
    double offset = 0;

    [[nodiscard]] Plane flipped() const { return {-normal, -offset}; }
};

/// The material with which cut faces are capped, and what capping them has found.
struct Caps {
    int material = 0;
    /// An open shell is left open. It is for a hollow house, whose outside is a skin round its
    /// rooms.
    bool needsClosedShell = false;
    bool foundSelfIntersection = false; ///< Set when some shell intersects itself.
};

/// Returns the part of the shell behind all of the planes, with its cut faces capped. A closed
/// shell gives a closed result. A cap's texture repeats every metre.
SANDTABLE_API Solid clipped(const Solid& shell, std::span<const Plane> planes, Caps& caps);

/// Clips each shell separately, so that overlapping shells stay closed, and joins the results.
SANDTABLE_API Solid clipped(const std::vector<Solid>& shells, const std::vector<Plane>& cell,
                            Caps& caps);

/// Returns the surface that lies outside the box. Nothing is capped.
Solid withoutBox(const Solid& solid, const Bounds& box);

/// Returns the planes that bound the Voronoi cell of `sites[site]`, the nearest first.
std::vector<Plane> voronoiCell(std::span<const glm::dvec3> sites, std::size_t site);

/// Returns up to `count` random points on the solid's surface, spread well apart.
std::vector<glm::dvec3> scatterSites(const Solid& solid, int count, std::uint32_t seed);

} // namespace sandtable
