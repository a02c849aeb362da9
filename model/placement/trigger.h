#pragma once

#include "model/placement/order.h"

// The conditions that an order can wait for.
namespace sandtable {

/// Returns the fields of an `Order` that say what it waits for.
std::vector<Field> triggerFields();

/// Says in a word or two what the order waits for. It is empty if there is no trigger.
SANDTABLE_API QString triggerWord(const Order& order);

/// Says what the order is and what it waits for, as in "Advance when Left breaks".
SANDTABLE_API QString textWithTrigger(const Order& order);

/// Returns the army or the building that the order's trigger watches, or null if there is none.
/// `army` is the order's own.
SANDTABLE_API const Record* subjectOf(const Order& order, const Placement& army,
                                      const Record& project);

} // namespace sandtable
