#pragma once

#include "model/core/hash_rng.h"

#include <glm/vec2.hpp>

#include <functional>
#include <vector>

namespace sandtable {

/// A set of points in the rectangle from (0, 0) to `size`, with a grid so that each new point is
/// tested only against its neighbours. `count` is an estimate of how many points there will be.
class SpacedPoints {
public:
    SpacedPoints(glm::vec2 size, int count, float spacing);

    void add(glm::vec2 point);
    /// Adds the point unless another is nearer than `spacing`. Returns whether it was added.
    bool addIfClear(glm::vec2 point);

    std::vector<glm::vec2> points;

private:
    float m_spacing;
    float m_cell;
    glm::ivec2 m_cells;
    std::vector<int> m_last;     ///< For each cell, the index of its last point, or -1.
    std::vector<int> m_previous; ///< For each point, the previous one in its cell, or -1.
};

/// Returns up to `count` random points in the rectangle from (0, 0) to `size`, all accepted by
/// `allows`, and no two nearer than `spacing`. Fewer come back only when no more fit. While there
/// is room to spare, raising the count adds points and moves none.
std::vector<glm::vec2> scatter(glm::vec2 size, int count, float spacing, HashRng rng,
                               const std::function<bool(glm::vec2)>& allows);

} // namespace sandtable
