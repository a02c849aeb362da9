#include "model/playback/checkpoint_cache.h"

#include "model/simulation/first_frame.h"

namespace sandtable {
namespace {

/// The spacing, from 4 to 7, whose doublings come nearest above the spacing at which the whole
/// battle just fits the budget. A tenth of the budget is left for shots in flight.
int firstSpacing(int frames, std::size_t frameBytes, std::size_t budget) {
    double spacing = 1.1 * frames * static_cast<double>(frameBytes) /
                     static_cast<double>(std::max<std::size_t>(1, budget));
    while (spacing > 7) {
        spacing /= 2;
    }
    return std::max(4, static_cast<int>(std::ceil(spacing)));
}

} // namespace

CheckpointCache::CheckpointCache(const BattlePtr& battle, std::size_t budgetBytes)
    : m_battle(battle), m_stepper(battle), m_budget(budgetBytes) {
    startAfresh();
}

void CheckpointCache::startAfresh() {
    m_checkpoints.clear();
    m_spare = std::make_shared<Spare>(); // The frames of another battle may be far larger.
    m_bytes = 0;
    m_cursor = m_furthest = std::make_shared<const Frame>(firstFrame(*m_battle));
    m_spacing = firstSpacing(*m_battle->project->frames, m_furthest->bytes(), m_budget);
    m_history = {FrameSummary(*m_battle, *m_furthest)};
    m_events.clear();
    addEvents(*m_battle, *m_furthest, m_events);
    keepCheckpoint(m_furthest);
}

void CheckpointCache::switchTo(const BattlePtr& battle) {
    const int pastTheEnd = *battle->project->frames + 1;
    const int firstStale =
        std::min(pastTheEnd, firstDifference(*m_battle, *battle).value_or(pastTheEnd));
    m_battle = battle;
    m_stepper.emplace(battle);
    if (firstStale == 0) {
        startAfresh();
    } else if (firstStale <= furthestFrame()) {
        for (auto stale = m_checkpoints.lower_bound(firstStale); stale != m_checkpoints.end();
             stale = m_checkpoints.erase(stale)) {
            m_bytes -= stale->second->bytes();
        }
        m_cursor = m_furthest = m_checkpoints.rbegin()->second;
        m_history.erase(m_history.begin() + furthestFrame() + 1, m_history.end());
        std::erase_if(m_events,
                      [this](const Event& event) { return event.frame > furthestFrame(); });
    }
}

std::vector<FramePtr> CheckpointCache::framesBefore(int number) const {
    constexpr int most = 256;
    const int stride = m_spacing * (number / m_spacing / most + 1);
    std::vector<FramePtr> frames;
    for (int earlier = 0; earlier < number; earlier += stride) {
        frames.push_back(m_checkpoints.at(earlier));
    }
    return frames;
}

FramePtr CheckpointCache::stepTowards(int number) {
    if (number >= furthestFrame()) {
        if (number > furthestFrame()) {
            runAhead();
        }
        m_cursor = m_furthest;
    } else {
        const FramePtr& checkpoint = std::prev(m_checkpoints.upper_bound(number))->second;
        if (m_cursor->number > number || m_cursor->number < checkpoint->number) {
            m_cursor = checkpoint;
        }
        if (m_cursor->number < number) {
            m_cursor = after(*m_cursor);
        }
    }
    return m_cursor->number == number ? m_cursor : nullptr;
}

void CheckpointCache::runAhead() {
    m_furthest = after(*m_furthest);
    m_history.emplace_back(*m_battle, *m_furthest);
    addEvents(*m_battle, *m_furthest, m_events);
    if (furthestFrame() % m_spacing == 0) {
        keepCheckpoint(m_furthest);
    }
}

FramePtr CheckpointCache::after(const Frame& frame) {
    std::unique_lock lock(m_spare->mutex);
    std::unique_ptr<Frame> next =
        m_spare->frame ? std::move(m_spare->frame) : std::make_unique<Frame>();
    lock.unlock();
    m_stepper->step(frame, *next);
    return {next.release(), [spare = m_spare](Frame* done) {
                const std::scoped_lock own(spare->mutex);
                spare->frame.reset(done);
            }};
}

void CheckpointCache::keepCheckpoint(const FramePtr& frame) {
    m_checkpoints[frame->number] = frame;
    m_bytes += frame->bytes();
    thin();
}

void CheckpointCache::setBudget(std::size_t bytes) {
    m_budget = bytes;
    thin();
}

void CheckpointCache::thin() {
    while (m_bytes > m_budget && m_checkpoints.size() > 1) {
        m_spacing *= 2;
        std::erase_if(m_checkpoints, [this](const auto& entry) {
            const bool goes = entry.first % m_spacing != 0;
            m_bytes -= goes ? entry.second->bytes() : 0;
            return goes;
        });
    }
}

} // namespace sandtable
