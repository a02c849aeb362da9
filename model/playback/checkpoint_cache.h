#pragma once

#include "model/platform/export.h"
#include "model/playback/battle_run.h"
#include "model/simulation/stepper.h"

#include <list>
#include <mutex>

namespace sandtable {

/// Gives any frame of a battle in any order, by stepping on from the nearest checkpoint.
/// Checkpoints are thinned evenly whenever they outgrow their budget.
///
/// An edit of effects, sounds or poses keeps the fight, and makes only some of the frames'
/// `Cosmetics` stale. `refresh` renews them from the battle's `StepLog`, or by simulating if the
/// budget had no room for one. Meanwhile a stale frame has those of its last few seconds alone.
class SANDTABLE_API CheckpointCache {
public:
    /// `logFolder` is where a log goes that the memory cannot hold.
    explicit CheckpointCache(const BattlePtr& battle, PlaybackBudget budget = {},
                             const QString& logFolder = DiskCache::defaultFolder());

    /// The spacing narrows again only when an edit restarts the battle from frame 0.
    void setBudget(PlaybackBudget budget);

    /// Goes on with an edited battle, from the most frames that it shares with the present battle
    /// or with one that was kept. Kept battles get what the present one leaves of the budget.
    /// For a step of a drag, `beforeDrag` is the project at its start; the drag's other steps are
    /// not kept.
    void switchTo(const BattlePtr& battle, const ProjectPtr& beforeDrag = nullptr);

    /// Takes at most one step towards the frame, so that the caller can ask for another instead.
    /// Returns the frame once it has been reached, and null until then.
    FramePtr stepTowards(int number);

    /// Simulates one frame past the furthest so far.
    void runAhead();

    /// Whether the frame has stale cosmetics. If it has, so have all later frames.
    [[nodiscard]] bool isStale(int number) const { return m_run.isStale(number); }
    [[nodiscard]] bool needsRefresh() const { return m_run.refreshed != nullptr; }

    /// Renews the next few frames that are stale, or that were thinned out while their battle was
    /// kept for undo. There must be some.
    void refresh();

    /// A summary of each frame from 0 to the furthest simulated.
    [[nodiscard]] const std::vector<FrameSummary>& history() const { return m_run.history; }
    /// The events of all the frames simulated so far, in order.
    [[nodiscard]] const Events& events() const { return m_run.events; }
    /// Changes when `refresh` has replaced some of the `events`.
    [[nodiscard]] int eventRevision() const { return m_run.eventRevision; }
    [[nodiscard]] int furthestFrame() const { return m_run.furthest->number; }
    [[nodiscard]] const Frame& furthest() const { return *m_run.furthest; }

    /// A sample of the checkpoints before the frame, evenly spread from frame 0.
    [[nodiscard]] std::vector<FramePtr> framesBefore(int number) const {
        return m_run.checkpointsBefore(number);
    }
    /// The memory that the checkpoints and the log take, with those of the kept battles.
    [[nodiscard]] std::size_t bytes() const;
    [[nodiscard]] std::size_t bytesOnDisk() const { return m_disk.bytes(); }
    /// How many steps of any battle have been simulated.
    [[nodiscard]] std::int64_t simulatedSteps() const { return m_simulatedSteps; }

private:
    void adaptRun(const BattlePtr& battle, int firstChanged, Cosmetics changed);
    FramePtr after(const Frame& frame);
    std::optional<StepLog::Renewal> replayed(const Frame& start, const Frame& kept);
    FramePtr withLeadIn(const Frame& frame);
    bool dropOldestKeptLog();
    void moveLogToDisk();
    void fitBudget();

    /// A frame that nobody holds any more, whose memory is reused for the next one.
    struct Spare {
        std::mutex mutex;
        std::unique_ptr<Frame> frame;
    };

    std::optional<Stepper> m_stepper;
    PlaybackBudget m_budget;
    DiskCache m_disk;
    std::int64_t m_simulatedSteps = 0;
    std::shared_ptr<Spare> m_spare = std::make_shared<Spare>();
    BattleRun m_run;
    std::list<BattleRun> m_kept; ///< The newest comes first.
};

} // namespace sandtable
