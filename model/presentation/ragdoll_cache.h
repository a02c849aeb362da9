#pragma once

#include "model/presentation/ragdoll.h"

#include <QThreadPool>
#include <atomic>
#include <unordered_map>

namespace sandtable {

/// Simulates each fall once, and keeps it until the man dies otherwise or the ground changes. It is
/// used from one thread.
class SANDTABLE_API RagdollCache {
public:
    /// Whether a fall that is not known yet is simulated before `find` returns, or on another
    /// thread.
    enum class Timing { AtOnce, InBackground };

    explicit RagdollCache(Timing timing);
    ~RagdollCache();
    Q_DISABLE_COPY_MOVE(RagdollCache)

    /// Returns the unit's ragdoll, or null while it is being simulated. The result is valid until
    /// the next call.
    const Ragdoll* find(UnitNumber unit, const Fall& fall, const Heightfield& ground);

    /// If the cache is over its size, drops falls that `find` has not been asked for since the last
    /// trim.
    void trim();

    /// Whether `find` has returned null since this was last asked.
    bool takeMiss() { return std::exchange(m_hasMissed, false); }

private:
    struct Entry {
        explicit Entry(Fall start) : fall(std::move(start)) {}

        Fall fall;
        std::optional<Ragdoll> ragdoll;
        std::atomic<bool> isReady = false;
        bool isWanted = false;
    };

    Timing m_timing;
    std::shared_ptr<const Heightfield> m_ground;
    std::unordered_map<UnitNumber, std::shared_ptr<Entry>> m_entries;
    bool m_hasMissed = false;
    QThreadPool m_worker;
};

} // namespace sandtable
