#pragma once

#include "model/placement/shape.h"
#include "model/platform/export.h"

#include <functional>

// The edits that mouse drags make to a placement. Lengths are rounded to centimetres. Points are
// (x, z).
namespace sandtable {

/// Fits the army's shape to a drag, with `density` units per square metre. The army faces `enemy`
/// where the drag does not decide its heading.
SANDTABLE_API void drawShape(Placement& army, glm::vec2 from, glm::vec2 to, float density,
                             glm::vec2 enemy);

/// A point of an army's shape that can be dragged. The army keeps its density, so its count changes
/// with its size.
struct Handle {
    glm::vec2 at;
    std::function<void(Placement&, glm::vec2 to)> drag;
};

SANDTABLE_API std::vector<Handle> handlesOf(const Placement& army);

SANDTABLE_API void moveBy(Placement& army, glm::vec2 offset);
SANDTABLE_API void turnAbout(Placement& army, glm::vec2 pivot, float degrees);

/// Scales the army's shape about the pivot, and keeps its count.
SANDTABLE_API void scaleAbout(Placement& army, glm::vec2 pivot, float factor);

} // namespace sandtable
