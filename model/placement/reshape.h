#pragma once

#include "model/placement/shape.h"

#include <functional>

// What the mouse does to a placement. Lengths are rounded to centimetres. Points are (x, z).
namespace sandtable {

/// Gives it the shape of its style that a drag spans, with `density` units to a square metre, and
/// facing the foe where the drag leaves that open.
void drawShape(Placement& army, glm::vec2 from, glm::vec2 to, float density, glm::vec2 foe);

/// A point of a shape that can be dragged. The army keeps its density, so its count follows.
struct Handle {
    glm::vec2 at;
    std::function<void(Placement&, glm::vec2 to)> drag;
};

std::vector<Handle> handlesOf(const Placement& army);

void moveBy(Placement& army, glm::vec2 offset);
void turnAbout(Placement& army, glm::vec2 pivot, float degrees);

/// Spreads the same units out.
void scaleAbout(Placement& army, glm::vec2 pivot, float factor);

} // namespace sandtable
