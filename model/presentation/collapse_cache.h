#pragma once

#include "model/battle/frame.h"
#include "model/presentation/collapse.h"

#include <list>

namespace sandtable {

/// Keeps the `Collapse` of each building of a battle through edits that change neither its shape,
/// nor its falls, nor the ground. It also keeps the last few others, for undo. It is used from one
/// thread.
class SANDTABLE_API CollapseCache {
public:
    /// Returns the building's collapse, brought up to the frame unless the deadline comes first.
    /// Its first pieces are the nodes of the structure's wrecked model.
    const Collapse& of(const Battle& battle, const Frame& frame, const BuildingInstance& building);

    /// Sets the time at which `of` stops simulating. At first there is none.
    void setDeadline(QDeadlineTimer deadline) { m_deadline = deadline; }

    /// Whether the deadline has cut any collapse short since this was last asked.
    bool takeMiss() { return std::exchange(m_hasMissed, false); }

    /// If the cache is over `mostBytes`, drops the collapses that have not been asked for since the
    /// last trim.
    void trim();

    static constexpr std::size_t mostBytes = std::size_t{128} << 20;

private:
    struct Entry {
        BuildingInstance building;
        std::shared_ptr<const Heightfield> ground;
        std::unique_ptr<Collapse> collapse;
        bool isWanted = true;
        bool isUnfinished = false; ///< The deadline cut it short when it was last asked for.
    };
    using Entries = std::list<Entry>; ///< Those of one building, the last used first.

    /// Finds the entry that has simulated the most of those falls, or else adds one, and makes it
    /// the first.
    Entry& entryFor(const BuildingInstance& building, const FallTimes& falls, float seconds);
    void useGround(const Heightfield& ground);

    std::shared_ptr<const Heightfield> m_ground;
    std::map<RecordId, Entries> m_entries;
    QDeadlineTimer m_deadline = QDeadlineTimer::Forever;
    bool m_hasMissed = false;
};

} // namespace sandtable
