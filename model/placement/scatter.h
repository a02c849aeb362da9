#pragma once

#include "model/core/hash_rng.h"

#include <glm/vec2.hpp>

#include <functional>
#include <vector>

namespace sandtable {

/// Points in the rectangle from (0, 0) to `size`, in cells so that each can be tried against its
/// neighbours alone. `count` is about how many there will be.
class SpacedPoints {
public:
    SpacedPoints(glm::vec2 size, int count, float spacing);

    void add(glm::vec2 point);
    /// Adds it unless another is nearer than `spacing`, and says which.
    bool addIfClear(glm::vec2 point);

    std::vector<glm::vec2> points;

private:
    float m_spacing;
    float m_cell;
    glm::ivec2 m_cells;
    std::vector<int> m_last;     ///< Of each cell's points.
    std::vector<int> m_previous; ///< Of each point, in its cell.
};

/// Up to `count` random points in the rectangle from (0, 0) to `size`, all where `allows` says, no
/// two nearer than `spacing`. Fewer come back only when no more fit. While there is room to spare,
/// raising the count adds points and moves none.
std::vector<glm::vec2> scatter(glm::vec2 size, int count, float spacing, HashRng rng,
                               const std::function<bool(glm::vec2)>& allows);

} // namespace sandtable
