#pragma once

#include "model/platform/export.h"
#include "model/playback/events.h"
#include "model/playback/frame_summary.h"
#include "model/playback/playback_budget.h"
#include "model/playback/step_log.h"

#include <map>

namespace sandtable {

/// What a `CheckpointCache` keeps of the frames that have been simulated of one battle. A frame is
/// stale while some of its cosmetics are still those of the battle before an edit.
struct SANDTABLE_API BattleRun {
    /// Starts with frame 0, and with a spacing that suits the budget.
    BattleRun(BattlePtr fought, PlaybackBudget budget);

    [[nodiscard]] std::size_t bytes() const { return m_checkpointBytes + log.bytes(); }
    [[nodiscard]] bool isLogged(int number) const { return number <= log.lastFrame(); }
    [[nodiscard]] bool isStale(int number) const { return stale && awaitsRenewal(number); }
    /// Whether `shrink` has taken checkpoints or the log away.
    [[nodiscard]] bool isShrunk() const {
        return m_spacing != m_fullSpacing || (m_keepsLog && !isLogged(furthest->number));
    }

    /// The last checkpoint that is not later than the frame, or else the first.
    [[nodiscard]] const FramePtr& checkpointFor(int number) const;

    /// That checkpoint, with any stale cosmetics made fit to show and to simulate from.
    [[nodiscard]] FramePtr usableCheckpointFor(int number) const;

    /// A sample of the checkpoints before the frame, evenly spread from frame 0.
    [[nodiscard]] std::vector<FramePtr> checkpointsBefore(int number) const;

    /// The first frame after `refreshed`, which must not be null, that is held.
    [[nodiscard]] FramePtr nextToRenew() const;

    /// Adds the frame after `furthest`.
    void extend(const FramePtr& next);

    /// Forgets every frame from the last checkpoint before that frame on, except that checkpoint.
    void dropFrom(int number);

    /// Goes on with a battle that is fought alike as far as `furthest`. If any cosmetics have
    /// changed, it starts a renewal with those stale.
    void adopt(const BattlePtr& edited, Cosmetics changed);

    /// Makes every frame but the first wait for `renew`. That also brings back what `shrink` has
    /// taken.
    void startRenewal(Cosmetics changed = {});

    /// Takes a frame with renewed cosmetics, which must not be later than `nextToRenew`, and the
    /// sounds since the last such frame.
    void renew(const FramePtr& frame, const Events& sounds);

    /// Thins the checkpoints evenly until the run fits the memory. If keeping the log there would
    /// leave them too far apart for scrubbing, it sets `logsToDisk` instead.
    void fit(std::size_t memory);

    /// Logs the steps that are simulated from frame 0 on, if the budget may hold them all.
    void startLogging(PlaybackBudget budget);

    /// Drops the log, and keeps none until `startLogging`.
    void stopLogging();

    /// Whether the run has a log, or would still be quick to seek in with half of its checkpoints.
    [[nodiscard]] bool canShrink() const;

    /// Gives up the log, or else every other checkpoint, while the run is only kept for undo.
    void shrink();

    BattlePtr battle;
    ProjectPtr beforeDrag; ///< Null unless the run began as a step of a drag.
    FramePtr furthest;
    FramePtr cursor; ///< The last frame on the way to one that was asked for.
    FramePtr shown;  ///< The last frame that was asked for and reached.
    /// The last frame that has been renewed, or null if no frame waits for that.
    FramePtr refreshed;
    Cosmetics stale;         ///< What is stale in the frames after `refreshed`.
    StepLog log;             ///< It may be empty, or lag behind `furthest` until a renewal ends.
    bool logsToDisk = false; ///< The owner must move each record of the log to the disk.
    std::vector<FrameSummary> history;
    Events events;         ///< Their sounds are stale until a renewal of the poses ends.
    int eventRevision = 0; ///< Rises when a renewal changes the events.

private:
    struct Checkpoint {
        FramePtr frame;
        BattlePtr madeFor; ///< The battle whose rigs and cue rules the frame refers to.
    };

    [[nodiscard]] bool awaitsRenewal(int number) const {
        return refreshed && number > refreshed->number;
    }
    [[nodiscard]] bool hasRoomForLog(std::size_t memory) const;
    [[nodiscard]] FramePtr usable(const Checkpoint& kept) const;
    void endRenewal();
    void logIfNext(const Frame& previous, const Frame& next);
    void thin();
    void keepIfCheckpoint(const FramePtr& frame);

    std::map<int, Checkpoint> m_checkpoints;
    Events m_renewedSounds; ///< Those up to `refreshed`.
    int m_spacing;
    int m_fullSpacing; ///< The spacing while the run is the present one.
    bool m_keepsLog = false;
    std::size_t m_checkpointBytes = 0;
};

} // namespace sandtable
