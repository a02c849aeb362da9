#pragma once

#include "editors/common/view/tool.h"
#include "model/placement/order.h"

// Orders in the battle's view: their paths and arrows on the ground, and the dots that change them.
namespace sandtable::editors {

constexpr glm::vec3 orderColor(0.45, 0.9, 1);

/// Returns where the army is when the order starts. Once the playhead has reached the order, this
/// is the simulated position. Before then it is the end of the previous order that has a path, or
/// else the army's current position.
glm::vec2 orderStartPoint(const Workbench& bench, const Placement& army, const Order& order);

/// Returns the armies in focus whose outlines and orders are drawn: the first hundred.
std::vector<const Placement*> armiesWithGuides(const Workbench& bench);

/// Draws a labelled arrow on the ground for each of the army's orders that leads somewhere.
void drawOrders(const Workbench& bench, const Placement& army, viewport::Overlay& overlay);

/// Returns the order gizmos of the unlocked armies in focus: a dot that moves each waypoint, a
/// smaller dot that inserts a waypoint between two, a dot that turns an order's arrow, and a dot
/// at each end of a new front.
std::vector<Gizmo> orderGizmos(const Workbench& bench, const ToolSettings& settings);

} // namespace sandtable::editors
