#pragma once

#include "model/battle/battle_frame.h"
#include "model/playback/events.h"

#include <QObject>
#include <condition_variable>
#include <mutex>
#include <thread>

namespace sandtable {

class AssetCache;

/// Follows a changing project on a worker thread: loads its assets, serves the wanted frame first,
/// then runs ahead to the end and sleeps. Its methods return at once, and its signals arrive on
/// the thread that made it.
class LiveBattle : public QObject {
    Q_OBJECT

public:
    explicit LiveBattle(AssetCache& assets);
    ~LiveBattle() override;

    void setProject(ProjectPtr project);

    /// Prepares the battle again, for when its files have changed on disk.
    void reload();

    /// The most memory that checkpoints may take.
    void setBudget(std::size_t bytes);

    /// A frame past the end gives the last.
    void seek(int frame);

    /// The battle of the newest project that the worker has prepared. Null at first.
    [[nodiscard]] const BattlePtr& battle() const { return m_battle; }

    /// The survivors in each frame of `battle()` that has been simulated so far.
    [[nodiscard]] const std::vector<Survivors>& history() const { return m_history; }

    /// What has happened in those frames, in order.
    [[nodiscard]] const Events& events() const { return m_events; }

    /// The last frame served. Just after an edit it is of an older battle; if the wanted frame is
    /// far off, it is then the furthest reached.
    [[nodiscard]] const BattleFrame& battleFrame() const { return m_battleFrame; }

    /// Whether `battleFrame()` is the wanted frame of the newest project.
    [[nodiscard]] bool isCurrent() const;

signals:
    void battleChanged();
    void historyGrew();
    /// `battle()` has been fought to its end, which showed these further problems.
    void finished(const Diagnostics& findings);
    void frameChanged();

    /// The battle is given up until the next request.
    void ranOutOfMemory();

private:
    struct Request {
        ProjectPtr project;
        int frame = 0;
        std::optional<std::size_t> budget{};

        [[nodiscard]] int frameWithin(const Project& battle) const {
            return std::min(frame, *battle.frames);
        }
        bool operator==(const Request&) const = default;
    };

    /// What the worker has done since its last news was taken.
    struct News {
        BattlePtr battle;
        std::vector<Survivors> history;
        Events events;
        BattleFrame battleFrame;
        std::optional<Diagnostics> findings;
    };

    class Worker;

    void request(Request wanted);
    void takeNews();

    BattlePtr m_battle;
    std::vector<Survivors> m_history;
    Events m_events;
    BattleFrame m_battleFrame;

    std::mutex m_mutex; ///< Guards the two below. The owner's thread alone writes the request.
    Request m_request;
    std::optional<News> m_news;
    std::condition_variable_any m_requestChanged;
    std::jthread m_thread;
};

} // namespace sandtable
