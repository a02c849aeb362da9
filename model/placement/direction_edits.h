#pragma once

#include "model/placement/army_key.h"
#include "model/placement/order.h"
#include "model/placement/placement.h"

// Changes to an army's orders and keys.
namespace sandtable {

/// Adds the order, in place of any that starts on the same frame. One that waits for losses neither
/// replaces another nor is replaced.
void giveOrder(Placement& army, const Order& order, double fps);

/// Puts a waypoint before the one with that number, or else last.
void insertWaypoint(Order& order, glm::vec2 point, std::optional<int> before = {});

/// The key on that frame for one soldier, or for the whole army. Null if there is none.
const ArmyKey* keyAt(const Placement& army, std::optional<int> soldier, int frame, double fps);

/// Changes that key, or a new one if there is none. Returns its id.
RecordId changeKey(Placement& army, std::optional<int> soldier, int frame, double fps,
                   const std::function<void(ArmyKey&)>& change);

} // namespace sandtable
