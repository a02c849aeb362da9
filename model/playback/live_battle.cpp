#include "model/playback/live_battle.h"

#include "model/core/reading_wanted.h"
#include "model/playback/checkpoint_cache.h"
#include "model/playback/unengaged_armies.h"
#include "model/prepare/prepare_battle.h"

#include <QElapsedTimer>
#include <utility>

namespace sandtable {

class LiveBattle::Worker {
public:
    Worker(LiveBattle& owner, AssetCache& assets) : m_owner(owner), m_assets(assets) {}

    void run(const std::stop_token& stop) {
        const ReadingWanted reading([&] { return !stop.stop_requested(); });
        bool isIdle = true;
        Request request;
        while (!stop.stop_requested()) {
            {
                std::unique_lock lock(m_owner.m_mutex);
                m_owner.m_requestChanged.wait(
                    lock, stop, [&] { return !isIdle || m_owner.m_request != request; });
                request = m_owner.m_request;
            }
            try {
                isIdle = !request.project || !work(request);
            } catch (const std::bad_alloc&) {
                m_checkpoints.reset();
                m_battle.reset();
                isIdle = true;
                QMetaObject::invokeMethod(&m_owner, &LiveBattle::ranOutOfMemory,
                                          Qt::QueuedConnection);
            }
        }
    }

private:
    /// How long a battle may take to reach its first frame before a newer edit replaces it.
    /// Without this grace, a steady drag would show nothing until it stopped.
    static constexpr qint64 graceMilliseconds = 150;
    static constexpr qint64 reportMilliseconds = 50;

    /// Does one short piece of work, or returns false when none is left.
    bool work(const Request& request) {
        if (m_checkpoints) {
            m_checkpoints->setBudget(request.budget);
        }
        if (!m_battle || (request.project != m_battle->project &&
                          (m_served || m_sinceStart.hasExpired(graceMilliseconds)))) {
            start(request);
        } else if (const int wanted = request.frameWithin(*m_battle->project);
                   m_served != wanted && !isSoonRefreshed(wanted)) {
            serve(wanted);
        } else if (m_checkpoints->needsRefresh()) {
            refresh();
        } else if (m_checkpoints->furthestFrame() < *m_battle->project->frames) {
            m_checkpoints->runAhead();
        } else {
            return false;
        }
        const bool isComplete = m_checkpoints->furthestFrame() == *m_battle->project->frames;
        if (isComplete && !std::exchange(m_hasFinished, true)) {
            report([this](Report& pending) {
                pending.findings = unengagedArmiesIn(*m_battle, m_checkpoints->furthest());
            });
        } else if (m_framesReported < m_checkpoints->history().size() &&
                   m_sinceReport.hasExpired(reportMilliseconds)) {
            report([](Report&) {});
        }
        return true;
    }

    void start(const Request& request) {
        m_battle = prepareBattle(request.project, m_assets);
        if (m_checkpoints) {
            m_checkpoints->switchTo(m_battle, request.beforeDrag);
        } else {
            m_checkpoints.emplace(m_battle, request.budget);
        }
        m_hasFinished = false;
        m_served.reset();
        m_framesReported = m_eventsReported = 0;
        m_sinceStart.start();
        report([this](Report& pending) {
            pending.battle = m_battle;
            pending.history.clear();
            pending.events.clear();
            pending.findings.reset();
        });
    }

    /// Whether an edited battle has taken over a second to reach the frame, or looks as if it will.
    [[nodiscard]] bool isFarOff(int number) const {
        constexpr std::int64_t unitStepsASecond = 5'000'000;
        return m_sinceStart.hasExpired(1000) ||
               std::int64_t{number - m_checkpoints->furthestFrame()} * m_battle->unitCount() >
                   unitStepsASecond;
    }

    /// Whether the frame's cosmetics are stale, but will be renewed before the wait is noticed.
    [[nodiscard]] bool isSoonRefreshed(int number) const {
        return m_checkpoints->isStale(number) && !m_sinceStart.hasExpired(graceMilliseconds / 3);
    }

    /// Renews a few frames' cosmetics. The frame in view is served again once it is among them.
    void refresh() {
        const bool wasStale = m_served && m_checkpoints->isStale(*m_served);
        const int revision = m_checkpoints->eventRevision();
        m_checkpoints->refresh();
        if (m_checkpoints->eventRevision() != revision) {
            m_eventsReported = 0;
            report([](Report& pending) {
                pending.events.clear();
                pending.replacesEvents = true;
            });
        }
        if (wasStale && !m_checkpoints->isStale(*m_served)) {
            m_served.reset();
        }
    }

    void serve(int number) {
        FramePtr frame = m_checkpoints->stepTowards(number);
        // When playback outruns the simulation, what has been reached is better than a frozen view.
        if (!frame && number > m_checkpoints->furthestFrame() &&
            (m_served ? m_sinceServed.hasExpired(graceMilliseconds) : isFarOff(number))) {
            frame = m_checkpoints->stepTowards(m_checkpoints->furthestFrame());
        }
        if (frame) {
            m_served = frame->number;
            m_sinceServed.start();
            report([&](Report& pending) {
                pending.battleFrame = {m_battle, frame, m_checkpoints->framesBefore(frame->number)};
                pending.isFrameStale = m_checkpoints->isStale(frame->number);
            });
        }
    }

    /// Lets `add` extend the pending report, and appends the new history and events. At most one
    /// notification is queued at a time.
    template <class Add> void report(Add add) {
        const std::scoped_lock lock(m_owner.m_mutex);
        if (!m_owner.m_report) {
            m_owner.m_report = Report();
            QMetaObject::invokeMethod(&m_owner, &LiveBattle::takeReport, Qt::QueuedConnection);
        }
        add(*m_owner.m_report);
        for (const auto& history = m_checkpoints->history(); m_framesReported < history.size();) {
            m_owner.m_report->history.push_back(history[m_framesReported++]);
        }
        std::ranges::copy(std::span(m_checkpoints->events()).subspan(m_eventsReported),
                          std::back_inserter(m_owner.m_report->events));
        m_eventsReported = m_checkpoints->events().size();
        m_sinceReport.start();
    }

    LiveBattle& m_owner;
    AssetCache& m_assets;
    BattlePtr m_battle;
    std::optional<CheckpointCache> m_checkpoints;
    std::optional<int> m_served;
    std::size_t m_framesReported = 0;
    std::size_t m_eventsReported = 0;
    bool m_hasFinished = false;
    QElapsedTimer m_sinceStart;
    QElapsedTimer m_sinceServed;
    QElapsedTimer m_sinceReport;
};

LiveBattle::LiveBattle(AssetCache& assets)
    : m_thread([this, &assets](const std::stop_token& stop) { Worker(*this, assets).run(stop); }) {}

LiveBattle::~LiveBattle() = default;

void LiveBattle::setProject(ProjectPtr project, ProjectPtr beforeDrag) {
    request({std::move(project), m_request.frame, m_request.budget, std::move(beforeDrag)});
}

void LiveBattle::reload() {
    if (m_request.project) {
        setProject(std::make_shared<const Project>(*m_request.project)); // A copy counts as new.
    }
}

void LiveBattle::seek(int frame) {
    request({m_request.project, std::max(0, frame), m_request.budget, m_request.beforeDrag});
}

void LiveBattle::setBudget(PlaybackBudget budget) {
    request({m_request.project, m_request.frame, budget, m_request.beforeDrag});
}

bool LiveBattle::isCurrent() const {
    return m_battleFrame.battle && m_battleFrame.battle->project == m_request.project &&
           m_battleFrame.frame->number == m_request.frameWithin(*m_request.project);
}

void LiveBattle::request(Request wanted) {
    const std::scoped_lock lock(m_mutex);
    m_request = std::move(wanted);
    m_requestChanged.notify_one();
}

void LiveBattle::takeReport() {
    std::unique_lock lock(m_mutex);
    Report pending = *std::exchange(m_report, std::nullopt);
    lock.unlock();

    if (pending.battle) {
        m_battle = pending.battle;
        m_history.clear();
    }
    if (pending.battle || pending.replacesEvents) {
        m_events.clear();
    }
    std::ranges::move(pending.events, std::back_inserter(m_events));

    m_history.insert(m_history.end(), pending.history.begin(), pending.history.end());
    if (pending.battleFrame.frame) {
        m_battleFrame = pending.battleFrame;
        m_isFrameStale = pending.isFrameStale;
    }

    if (pending.battle) {
        emit battleChanged();
    } else if (pending.replacesEvents) {
        emit eventsReplaced();
    }
    if (!pending.history.empty()) {
        emit historyGrew();
    }
    if (pending.findings) {
        emit finished(*pending.findings);
    }
    if (pending.battleFrame.frame) {
        emit frameChanged();
    }
}

} // namespace sandtable
