#include "model/presentation/ragdoll_cache.h"

namespace sandtable {
namespace {

/// A fall takes at most about 60 kB, so those that are out of view take at most 240 MB.
constexpr std::size_t mostFalls = 4096;

} // namespace

RagdollCache::RagdollCache(Timing timing) : m_timing(timing) {
    m_worker.setMaxThreadCount(1);
}

RagdollCache::~RagdollCache() {
    m_worker.clear();
}

void RagdollCache::trim() {
    for (auto each = m_entries.begin(); each != m_entries.end();) {
        const bool isWanted = std::exchange(each->second->isWanted, false);
        each = isWanted || m_entries.size() <= mostFalls ? std::next(each) : m_entries.erase(each);
    }
}

const Ragdoll* RagdollCache::find(UnitNumber unit, const Fall& fall, const Heightfield& ground) {
    if (!m_ground || *m_ground != ground) {
        m_entries.clear();
        m_ground = std::make_shared<const Heightfield>(ground);
    }
    std::shared_ptr<Entry>& entry = m_entries[unit];
    if (!entry || entry->fall != fall) {
        entry = std::make_shared<Entry>(fall);
        // A fall that is replaced before its turn comes is skipped.
        const auto simulate = [wanted = std::weak_ptr(entry), terrain = m_ground] {
            if (const std::shared_ptr<Entry> own = wanted.lock()) {
                own->ragdoll.emplace(own->fall, *terrain);
                own->isReady = true;
            }
        };
        m_timing == Timing::AtOnce ? simulate() : m_worker.start(simulate);
    }
    entry->isWanted = true;
    const bool isReady = entry->isReady;
    m_hasMissed |= !isReady;
    return isReady ? &*entry->ragdoll : nullptr;
}

} // namespace sandtable
