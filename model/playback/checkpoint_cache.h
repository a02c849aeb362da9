#pragma once

#include "model/platform/export.h"
#include "model/playback/events.h"
#include "model/playback/frame_summary.h"
#include "model/simulation/stepper.h"

#include <map>
#include <mutex>

namespace sandtable {

/// Gives any frame of a battle in any order, by stepping on from the nearest checkpoint.
/// Checkpoints are thinned evenly whenever they outgrow their budget.
class SANDTABLE_API CheckpointCache {
public:
    static constexpr std::size_t defaultBudget = std::size_t{1} << 30;

    explicit CheckpointCache(const BattlePtr& battle, std::size_t budgetBytes = defaultBudget);

    /// Sets the most memory that checkpoints may take. Their spacing narrows again only when an
    /// edit restarts the battle from frame 0.
    void setBudget(std::size_t bytes);

    /// Goes on with an edited battle, keeping the frames that the edit leaves as they were.
    void switchTo(const BattlePtr& battle);

    /// Takes at most one step towards the frame, so that the caller can ask for another instead.
    /// Returns the frame once it has been reached, and null until then.
    FramePtr stepTowards(int number);

    /// Simulates one frame past the furthest so far.
    void runAhead();

    /// A summary of each frame from 0 to the furthest simulated.
    [[nodiscard]] const std::vector<FrameSummary>& history() const { return m_history; }
    /// The events of all the frames simulated so far, in order.
    [[nodiscard]] const Events& events() const { return m_events; }
    [[nodiscard]] int furthestFrame() const { return m_furthest->number; }
    [[nodiscard]] const Frame& furthest() const { return *m_furthest; }

    /// A sample of the checkpoints before the frame, evenly spread from frame 0.
    [[nodiscard]] std::vector<FramePtr> framesBefore(int number) const;
    [[nodiscard]] std::size_t checkpointBytes() const { return m_bytes; }

private:
    void startAfresh();
    FramePtr after(const Frame& frame);
    void keepCheckpoint(const FramePtr& frame);
    void thin();

    /// A frame that nobody holds any more, whose memory is reused for the next one.
    struct Spare {
        std::mutex mutex;
        std::unique_ptr<Frame> frame;
    };

    BattlePtr m_battle;
    std::optional<Stepper> m_stepper;
    std::size_t m_budget;
    std::shared_ptr<Spare> m_spare = std::make_shared<Spare>();
    FramePtr m_furthest;
    FramePtr m_cursor; ///< The last frame on the way to one that was asked for.
    std::map<int, FramePtr> m_checkpoints;
    int m_spacing = 1;
    std::size_t m_bytes = 0;
    std::vector<FrameSummary> m_history;
    Events m_events;
};

} // namespace sandtable
