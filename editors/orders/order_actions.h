#pragma once

#include "editors/common/workbench.h"
#include "model/placement/order.h"

namespace sandtable::editors {

/// The actions that give the selected armies orders and keys at the playhead. The constructor also
/// registers what the outliner and the form show for orders, waypoints and army keys.
struct OrderActions {
    /// The actions belong to the workbench.
    OrderActions(Workbench& bench, QWidget* window);

    [[nodiscard]] QList<QAction*> all() const { return QList(orders) << addWaypoints << key; }

    QList<QAction*> orders;
    QAction* give; ///< A menu of `orders`.
    QAction* addWaypoints;
    QAction* key;
};

/// Returns a new order that starts at the playhead.
Order orderAtPlayhead(const Workbench& bench, OrderKind kind);

/// Gives each army in focus a copy of the order, and selects the copies.
void giveToSelection(Workbench& bench, Order order);

} // namespace sandtable::editors
