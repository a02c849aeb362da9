#pragma once

#include "editors/common/workbench.h"

namespace sandtable::editors {

/// An order or a key, as it lies on the timeline.
struct LaneItem {
    RecordId record = RecordId::None;
    int frame = 0;
    std::optional<int> until{}; ///< An order's bar ends here. A key has none.
    QString text{};
};

/// One row of the timeline.
struct Lane {
    RecordId owner = RecordId::None; ///< An army or a camera.
    QString name;                    ///< Empty in its owner's further lanes.
    QColor color;                    ///< Invalid for the usual.
    std::vector<LaneItem> items{};
};

/// For each army that has orders or keys or is selected: its orders, then each rout that waits for
/// losses, then its keys. After those, a lane for each camera.
std::vector<Lane> lanesOf(const Workbench& bench);

} // namespace sandtable::editors
