#pragma once

#include "model/geometry/solid.h"

#include <map>

namespace sandtable {

using Loop = std::vector<glm::dvec3>;

/// A cut face. It stays an outline until the last cut, since cutting its triangles would multiply
/// them.
struct Cap {
    glm::dvec3 normal;
    std::vector<Loop> loops;

    /// Adds its facets. Returns whether its outline crossed itself, as that of a self-intersecting
    /// shell does.
    bool fill(int material, Solid& solid);
};

/// The edges round the hole that a plane has cut in a shell.
class Rim {
public:
    /// The way that the cap will run along it. One that runs back along another cancels that.
    void add(glm::dvec3 from, glm::dvec3 to);
    /// The first point that it was given of those that are nearly this one. Otherwise each cut
    /// through a sliver would leave two more.
    glm::dvec3 weld(glm::dvec3 point);
    /// Uses it up. Where the shell was open, the rim is closed by the shortest way.
    std::vector<Loop> takeLoops();

private:
    Loop takeLoop();

    std::multimap<glm::dvec3, glm::dvec3, PointOrder> m_edges;
    std::map<glm::dvec3, glm::dvec3, PointOrder> m_welds;
};

} // namespace sandtable
