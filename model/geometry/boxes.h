#pragma once

#include "model/geometry/bounds.h"

// Set operations on axis-aligned boxes.
namespace sandtable {

inline float volumeOf(const Bounds& box) {
    return box.size().x * box.size().y * box.size().z;
}

inline Bounds grown(const Bounds& box, glm::vec3 margin) {
    return {box.low - margin, box.high + margin};
}

/// Boxes that only touch have an intersection without volume, which is not empty.
inline Bounds intersectionOf(const Bounds& a, const Bounds& b) {
    const Bounds both{glm::max(a.low, b.low), glm::min(a.high, b.high)};
    return glm::any(glm::greaterThan(both.low, both.high)) ? Bounds() : both;
}

/// Returns boxes that cover what the given ones do outside `hole`. The pieces beside the hole are
/// as tall as their box. Slivers under a centimetre thick are dropped.
std::vector<Bounds> withoutBox(const std::vector<Bounds>& boxes, const Bounds& hole);

/// Merges boxes until no more than `most` are left, always the two that add the least empty space.
std::vector<Bounds> mergedDownTo(std::size_t most, std::vector<Bounds> boxes);

} // namespace sandtable
