#pragma once

#include "model/playback/disk_cache.h"
#include "model/playback/events.h"
#include "model/simulation/stepper.h"

#include <variant>

namespace sandtable {

/// The records of a battle's steps from the first on. They give its cosmetics again after an edit,
/// without the fight being simulated. They may be on disk. Copies share their records.
class StepLog {
public:
    /// A frame with renewed cosmetics.
    struct Renewal {
        FramePtr frame;
        Events sounds; ///< Those of chains on the way to the frame, if the poses were renewed.
    };

    /// The number of the frame to which the last recorded step leads; 0 if there is none.
    [[nodiscard]] int lastFrame() const { return static_cast<int>(m_steps.size()); }
    /// The memory that the records take.
    [[nodiscard]] std::size_t bytes() const { return m_bytes; }

    /// Records a step. `previous` must be the `lastFrame`.
    void add(const Battle& battle, const Frame& previous, const Frame& next);

    /// Forgets the steps to all later frames.
    void dropAfter(int frame);

    /// Moves the oldest record that is in memory to the disk, and returns whether it could. There
    /// must be such a record.
    bool moveOldestTo(DiskCache& disk, std::size_t budget);

    /// Returns `kept` with those of its cosmetics that follow from the earlier frame `start`, or
    /// none if a record cannot be read. `kept` must not be later than the `lastFrame`, and the
    /// stepper must be the battle's.
    [[nodiscard]] std::optional<Renewal> replay(const Battle& battle, Stepper& stepper,
                                                Cosmetics which, Frame start, Frame kept) const;

private:
    struct Step {
        /// A record that one copy of the log has moved to the disk is there for all.
        std::shared_ptr<std::variant<QByteArray, DiskCache::Entry>> record;
        std::size_t bytes = 0; ///< What it counts for in this log's memory.

        [[nodiscard]] std::optional<QByteArray> read() const;
    };

    std::vector<Step> m_steps;
    std::size_t m_bytes = 0;
};

} // namespace sandtable
