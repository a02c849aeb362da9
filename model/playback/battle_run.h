#pragma once

#include "model/platform/export.h"
#include "model/playback/events.h"
#include "model/playback/frame_summary.h"
#include "model/playback/step_log.h"

#include <map>

namespace sandtable {

/// What a `CheckpointCache` keeps of the frames that have been simulated of one battle. A frame is
/// stale while some of its cosmetics are still those of the battle before an edit.
struct SANDTABLE_API BattleRun {
    /// Starts with frame 0, and with a spacing that suits the budget.
    BattleRun(BattlePtr fought, std::size_t budget);

    [[nodiscard]] std::size_t bytes() const { return m_checkpointBytes + log.bytes(); }
    [[nodiscard]] bool isLogged(int number) const { return number <= log.lastFrame(); }
    [[nodiscard]] bool isStale(int number) const { return refreshed && number > refreshed->number; }

    /// The last checkpoint that is not later than the frame, or else the first.
    [[nodiscard]] const FramePtr& checkpointFor(int number) const;

    /// A sample of the checkpoints before the frame, evenly spread from frame 0.
    [[nodiscard]] std::vector<FramePtr> checkpointsBefore(int number) const;

    /// The first stale frame that is held. There must be one.
    [[nodiscard]] FramePtr firstStaleFrame() const;

    /// Returns the frame with its stale cosmetics reset.
    [[nodiscard]] FramePtr usable(const FramePtr& frame) const;

    /// Adds the frame after `furthest`. The budget decides whether the log is begun.
    void extend(const FramePtr& next, std::size_t budget);

    /// Forgets every frame from the last checkpoint before that frame on, except that checkpoint.
    void dropFrom(int number);

    /// Makes those cosmetics of every frame but the first stale.
    void makeStale(Cosmetics changed);

    /// Takes a frame with renewed cosmetics, which must not be later than `firstStaleFrame`.
    void renew(const FramePtr& frame);

    /// Thins the checkpoints evenly until they fit the budget. The log goes first, if keeping it
    /// would leave them too far apart for scrubbing.
    void fit(std::size_t budget);

    BattlePtr battle;
    ProjectPtr beforeDrag; ///< Null unless the run began as a step of a drag.
    FramePtr furthest;
    FramePtr cursor; ///< The last frame on the way to one that was asked for.
    FramePtr shown;  ///< The last frame that was asked for and reached.
    /// The last frame before the stale ones, or null if there are none.
    FramePtr refreshed;
    Cosmetics stale; ///< What is stale in the frames after `refreshed`.
    StepLog log;     ///< It reaches `furthest`, or is empty.
    std::vector<FrameSummary> history;
    Events events;

private:
    [[nodiscard]] bool hasRoomForLog(std::size_t budget) const;
    void keepIfCheckpoint(const FramePtr& frame);

    std::map<int, FramePtr> m_checkpoints;
    int m_spacing;
    std::size_t m_checkpointBytes = 0;
};

} // namespace sandtable
