#pragma once

#include "model/placement/army_key.h"
#include "model/placement/order.h"
#include "model/placement/placement.h"
#include "model/platform/export.h"

// Changes to an army's orders and keys.
namespace sandtable {

/// Adds the order, replacing any that starts on the same frame. An order that has a trigger
/// neither replaces another nor is replaced.
SANDTABLE_API void giveOrder(Placement& army, const Order& order, double fps);

/// Inserts a waypoint before the one at index `before`, or else at the end.
SANDTABLE_API void insertWaypoint(Order& order, glm::vec2 point, std::optional<int> before = {});

/// Returns the key on the frame for one soldier, or for the whole army. Returns null if there is
/// none.
SANDTABLE_API const ArmyKey* keyAt(const Placement& army, std::optional<int> soldier, int frame,
                                   double fps);

/// Applies `change` to the key that `keyAt` finds, first adding one if need be. Returns the key's
/// id.
SANDTABLE_API RecordId changeKey(Placement& army, std::optional<int> soldier, int frame, double fps,
                                 const std::function<void(ArmyKey&)>& change);

} // namespace sandtable
