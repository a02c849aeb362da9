#pragma once

#include "model/battle/frame.h"
#include "model/presentation/collapse.h"

namespace sandtable {

/// Keeps the `Collapse` of each building of a battle, through edits that leave the building and the
/// ground alone. It is used from one thread.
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
        std::unique_ptr<Collapse> collapse;
        bool isWanted = true;
    };

    std::shared_ptr<const Heightfield> m_ground;
    std::map<RecordId, Entry> m_entries;
    QDeadlineTimer m_deadline = QDeadlineTimer::Forever;
    bool m_hasMissed = false;
};

} // namespace sandtable
