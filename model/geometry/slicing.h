#pragma once

#include "model/geometry/solid.h"

namespace sandtable {

/// The points whose product with the normal, which is of length 1, is the offset.
struct Plane {
    glm::dvec3 normal;
    double offset = 0;

    [[nodiscard]] Plane flipped() const { return {-normal, -offset}; }
};

/// How cuts are capped, and what has been found in doing so.
struct Caps {
    int material = 0;
    bool haveCrossed = false; ///< Some shell intersects itself.
};

/// What lies behind all the planes, with its cut faces capped. A closed shell gives a closed one. A
/// cap's texture repeats every metre.
Solid clipped(const Solid& shell, std::span<const Plane> planes, Caps& caps);

/// Each by itself, so that shells which overlap stay closed.
Solid clipped(const std::vector<Solid>& shells, const std::vector<Plane>& cell, Caps& caps);

/// The planes round the points that are nearer to that site than to any other, the nearest first.
std::vector<Plane> voronoiCell(std::span<const glm::dvec3> sites, std::size_t site);

/// Points spread over the surface, no two of them close.
std::vector<glm::dvec3> sitesOn(const Solid& solid, int count, std::uint32_t seed);

} // namespace sandtable
