#pragma once

#include "model/platform/export.h"
#include "model/playback/events.h"
#include "model/playback/frame_summary.h"
#include "model/simulation/stepper.h"

#include <list>
#include <map>
#include <mutex>

namespace sandtable {

/// Gives any frame of a battle in any order, by stepping on from the nearest checkpoint.
/// Checkpoints are thinned evenly whenever they outgrow their budget.
///
/// An edit of effects, sounds or clips keeps the fight, and makes only the frames' cosmetic state
/// stale (see `firstDifference`). `refresh` renews it frame by frame. Meanwhile a stale frame has
/// the right fight, with the cues and clips of its last few seconds alone.
class SANDTABLE_API CheckpointCache {
public:
    static constexpr std::size_t defaultBudget = std::size_t{1} << 30;

    explicit CheckpointCache(const BattlePtr& battle, std::size_t budgetBytes = defaultBudget);

    /// Sets the most memory that checkpoints may take. Their spacing narrows again only when an
    /// edit restarts the battle from frame 0.
    void setBudget(std::size_t bytes);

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

    /// The first frame whose cosmetic state is stale, if there is one.
    [[nodiscard]] std::optional<int> firstToRefresh() const {
        return m_run.refreshed ? std::optional(m_run.refreshed->number + 1) : std::nullopt;
    }

    /// Renews the cosmetic state of `firstToRefresh`, which must exist.
    void refresh();

    /// A summary of each frame from 0 to the furthest simulated.
    [[nodiscard]] const std::vector<FrameSummary>& history() const { return m_run.history; }
    /// The events of all the frames simulated so far, in order.
    [[nodiscard]] const Events& events() const { return m_run.events; }
    [[nodiscard]] int furthestFrame() const { return m_run.furthest->number; }
    [[nodiscard]] const Frame& furthest() const { return *m_run.furthest; }

    /// A sample of the checkpoints before the frame, evenly spread from frame 0.
    [[nodiscard]] std::vector<FramePtr> framesBefore(int number) const;
    /// The memory that the checkpoints take, with those of the kept battles.
    [[nodiscard]] std::size_t checkpointBytes() const;

private:
    /// What has been simulated of one battle.
    struct Run {
        /// Forgets every frame from the last checkpoint before `firstStale` on, except that one.
        void dropFrom(int firstStale);

        /// Makes the cosmetic state of every frame but the first stale.
        void startRefresh(bool isAnimatedAlike);

        [[nodiscard]] bool needsRefresh(int number) const {
            return refreshed && number > refreshed->number;
        }

        /// Returns the frame without whatever cosmetic state another battle has left in it.
        [[nodiscard]] FramePtr usable(const FramePtr& frame) const;

        BattlePtr battle;
        FramePtr furthest{};
        FramePtr cursor{}; ///< The last frame on the way to one that was asked for.
        FramePtr shown{};  ///< The last frame that was asked for and reached.
        std::map<int, FramePtr> checkpoints{};
        int spacing = 1;
        std::size_t bytes = 0;
        std::vector<FrameSummary> history{};
        Events events{};
        ProjectPtr beforeDrag{}; ///< Null unless the run began as a step of a drag.

        /// The last frame whose cosmetic state is this battle's, or null if that of all frames is.
        FramePtr refreshed{};
        bool hasStaleClips = false;
    };

    void startAfresh(const BattlePtr& battle);
    void fitKeptRuns();
    FramePtr after(const Frame& frame);
    void keepCheckpoint(const FramePtr& frame);
    void thin();

    /// A frame that nobody holds any more, whose memory is reused for the next one.
    struct Spare {
        std::mutex mutex;
        std::unique_ptr<Frame> frame;
    };

    std::optional<Stepper> m_stepper;
    std::size_t m_budget;
    std::shared_ptr<Spare> m_spare = std::make_shared<Spare>();
    Run m_run;
    std::list<Run> m_kept; ///< The newest comes first.
};

} // namespace sandtable
