#pragma once

#include "model/geometry/solid.h"

#include <map>

namespace sandtable {

/// A closed polygon. Its last point joins its first.
using Loop = std::vector<glm::dvec3>;

/// A face that closes a cut through a shell. It stays an outline until the last cut, because
/// cutting its triangles would multiply them.
struct Cap {
    glm::dvec3 normal;
    std::vector<Loop> loops;

    /// Triangulates the cap and adds it to `solid`. Returns whether the outline crossed itself, as
    /// it does for a self-intersecting shell.
    bool fill(int material, Solid& solid);
};

/// Collects the edges round the hole that a plane has cut in a shell.
class CutBoundary {
public:
    /// Adds an edge, directed as the cap's outline will run. Two opposite edges cancel each other.
    void add(glm::dvec3 from, glm::dvec3 to);
    /// Returns the first point that was welded at nearly this position. Without welding, each cut
    /// through a sliver triangle would leave two more slivers.
    glm::dvec3 weld(glm::dvec3 point);
    /// Removes all edges and returns them as loops. Gaps left by an open shell are bridged by the
    /// shortest way.
    std::vector<Loop> takeLoops();

private:
    Loop takeLoop();

    std::multimap<glm::dvec3, glm::dvec3, PointOrder> m_edges;
    std::map<glm::dvec3, glm::dvec3, PointOrder> m_welds;
};

} // namespace sandtable
