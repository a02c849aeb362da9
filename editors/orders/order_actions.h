#pragma once

#include "editors/common/workbench.h"
#include "model/placement/order.h"

namespace sandtable::editors {

/// Giving the selected armies orders and keys at the playhead. It also installs what the outliner
/// and the form show of those.
struct OrderActions {
    /// The actions belong to the workbench.
    OrderActions(Workbench& bench, QWidget* window);

    [[nodiscard]] QList<QAction*> all() const { return QList(orders) << addWaypoints << key; }

    QList<QAction*> orders;
    QAction* give; ///< A menu of `orders`.
    QAction* addWaypoints;
    QAction* key;
};

/// An order of that kind that starts at the playhead.
Order orderAtPlayhead(const Workbench& bench, OrderKind kind);

/// Gives each army in focus a copy of the order, and selects those.
void giveToSelection(Workbench& bench, Order order);

} // namespace sandtable::editors
