#pragma once

#include "editors/common/tool.h"
#include "model/placement/order.h"

// Orders in the battle's view: their paths and arrows on the ground, and the dots that change them.
namespace sandtable::editors {

constexpr glm::vec3 orderColor(0.45, 0.9, 1);

/// Where the army is when the order starts: as fought if the playhead is past that, and otherwise
/// at the end of its path so far.
glm::vec2 originOf(const Workbench& bench, const Placement& army, const Order& order);

void drawOrders(const Workbench& bench, const Placement& army, viewport::Overlay& overlay);

/// For the armies in focus: a dot for each waypoint, a smaller one that adds a waypoint between
/// two, and one that turns an arrow.
std::vector<Gizmo> orderGizmos(const Workbench& bench, const ToolSettings& settings);

} // namespace sandtable::editors
