#pragma once

#include "model/battle/battle_frame.h"
#include "model/platform/export.h"
#include "model/playback/events.h"
#include "model/playback/frame_summary.h"
#include "model/playback/playback_budget.h"

#include <QObject>
#include <condition_variable>
#include <mutex>
#include <thread>

namespace sandtable {

class AssetCache;

/// Simulates a changing project on a worker thread, which loads the assets, computes the wanted
/// frame first, then runs ahead to the end and sleeps. The methods return at once, and the signals
/// arrive on the thread that made this object.
class SANDTABLE_API LiveBattle : public QObject {
    Q_OBJECT

public:
    explicit LiveBattle(AssetCache& assets);
    ~LiveBattle() override;

    /// During a drag, `beforeDrag` is the project as it was at the start. The frames of the drag's
    /// own steps are then not kept for an undo.
    void setProject(ProjectPtr project, ProjectPtr beforeDrag = nullptr);

    /// Prepares the battle again, for when its files have changed on disk.
    void reload();

    void setBudget(PlaybackBudget budget);

    /// Asks for a frame. A number past the end gives the last frame.
    void seek(int frame);

    /// The battle of the newest project that the worker has prepared. Null at first.
    [[nodiscard]] const BattlePtr& battle() const { return m_battle; }

    /// A summary of each frame of `battle()` that has been simulated so far.
    [[nodiscard]] const std::vector<FrameSummary>& history() const { return m_history; }

    /// The events of the frames simulated so far, in order.
    [[nodiscard]] const Events& events() const { return m_events; }

    /// The last frame that the worker has delivered. Just after an edit it belongs to an older
    /// battle. While the wanted frame is far off, it is the furthest frame reached.
    [[nodiscard]] const BattleFrame& battleFrame() const { return m_battleFrame; }

    /// Whether the poses or effects of `battleFrame()` are provisional. The worker then delivers
    /// the frame again once it has renewed them.
    [[nodiscard]] bool isFrameStale() const { return m_isFrameStale; }

    /// Whether `battleFrame()` is the wanted frame of the newest project.
    [[nodiscard]] bool isCurrent() const;

signals:
    void battleChanged();
    void historyGrew();
    /// `events()` has been replaced, since an edit has changed the sounds of chains.
    void eventsReplaced();
    /// `battle()` has been simulated to its end. `findings` are the further problems that this
    /// revealed.
    void finished(const Diagnostics& findings);
    void frameChanged();

    /// The worker has abandoned the battle until the next request.
    void ranOutOfMemory();

private:
    /// What the owner wants the worker to compute.
    struct Request {
        ProjectPtr project;
        int frame = 0;
        PlaybackBudget budget{};
        ProjectPtr beforeDrag{};

        [[nodiscard]] int frameWithin(const Project& battle) const {
            return std::min(frame, *battle.frames);
        }
        bool operator==(const Request&) const = default;
    };

    /// What the worker has produced since the owner's thread last took a report.
    struct Report {
        BattlePtr battle;
        std::vector<FrameSummary> history;
        Events events;
        bool replacesEvents = false; ///< Otherwise they follow those of earlier reports.
        BattleFrame battleFrame;
        bool isFrameStale = false;
        std::optional<Diagnostics> findings;
    };

    class Worker;

    void request(Request wanted);
    void takeReport();

    BattlePtr m_battle;
    std::vector<FrameSummary> m_history;
    Events m_events;
    BattleFrame m_battleFrame;
    bool m_isFrameStale = false;

    /// Guards `m_request` and `m_report`. Only the owner's thread writes `m_request`.
    std::mutex m_mutex;
    Request m_request;
    std::optional<Report> m_report;
    std::condition_variable_any m_requestChanged;
    std::jthread m_thread;
};

} // namespace sandtable
