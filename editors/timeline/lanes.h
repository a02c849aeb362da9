#pragma once

#include "editors/common/tracks/lane.h"
#include "editors/common/workbench.h"

#include <unordered_map>

namespace sandtable::editors {

/// Makes the lanes of the battle's timeline, with orders as bars and keys as diamonds.
///
/// An army has a lane for its timed orders, one for each order with a trigger, one for its keys and
/// one for its morale; only the first is named. An army with none of these has an empty lane while
/// it is selected or a trigger watches it. The buildings that triggers watch follow; then the
/// shots, if there are any or the film is selected; and then the cameras.
class BattleLanes {
public:
    /// Returns the lanes. Only the armies and cameras that have changed since the last call get new
    /// items.
    std::vector<Lane> update(const Workbench& bench);

private:
    /// The items of a record's timed orders and keys, which depend on no other record.
    struct OwnItems {
        RecordPtr owner;
        std::vector<LaneItem> orders{};
        std::vector<LaneItem> keys{};
    };

    const OwnItems& ownItemsOf(const RecordPtr& owner, const Project& project);

    std::unordered_map<RecordId, OwnItems> m_items;
    std::pair<double, int> m_timing; ///< The frame rate and the length that the items are for.
};

} // namespace sandtable::editors
