#pragma once

#include "model/structures/solid.h"

#include <map>

namespace sandtable {

/// The edges round the hole that a plane has cut in a shell.
class Rim {
public:
    /// The way that the cap will run along it. One that runs back along another cancels that.
    void add(glm::dvec3 from, glm::dvec3 to);
    /// Adds facets that fill it, and uses it up. Where the shell was open, the rim is closed by the
    /// shortest way. Returns whether the rim crossed itself, as that of a self-intersecting shell
    /// does.
    bool cap(glm::dvec3 normal, int material, Solid& solid);

private:
    std::vector<glm::dvec3> takeLoop();

    std::multimap<glm::dvec3, glm::dvec3, PointOrder> m_edges;
};

} // namespace sandtable
