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

/// How many steps before a stale frame its cues and clips are taken up. A large battle gets fewer,
/// so that the frame is shown without a wait.
int leadInOf(const Battle& battle) {
    constexpr float mostSeconds = 3;
    constexpr int mostUnitSteps = 400'000;
    return std::min(battle.stepsIn(mostSeconds), 1 + mostUnitSteps / (1 + battle.unitCount()));
}

bool haveSameCosmetics(const Battle& a, const Battle& b) {
    return a.world.cueRules == b.world.cueRules && areAnimatedAlike(a, b);
}

} // namespace

CheckpointCache::CheckpointCache(const BattlePtr& battle, std::size_t budgetBytes)
    : m_stepper(battle), m_budget(budgetBytes) {
    startAfresh(battle);
}

void CheckpointCache::startAfresh(const BattlePtr& battle) {
    m_run = {battle};
    m_run.cursor = m_run.furthest = std::make_shared<const Frame>(firstFrame(*battle));
    m_run.spacing = firstSpacing(*battle->project->frames, m_run.furthest->bytes(), m_budget);
    m_run.history = {FrameSummary(*battle, *m_run.furthest)};
    addEvents(*battle, *m_run.furthest, m_run.events);
    keepCheckpoint(m_run.furthest);
}

void CheckpointCache::Run::dropFrom(int firstStale) {
    for (auto stale = checkpoints.lower_bound(firstStale); stale != checkpoints.end();
         stale = checkpoints.erase(stale)) {
        bytes -= stale->second->bytes();
    }
    shown = shown && needsRefresh(shown->number) ? nullptr : shown;
    cursor = furthest = usable(checkpoints.rbegin()->second);
    refreshed = needsRefresh(furthest->number) ? refreshed : nullptr;
    history.erase(history.begin() + furthest->number + 1, history.end());
    std::erase_if(events, [this](const Event& event) { return event.frame > furthest->number; });
}

void CheckpointCache::Run::startRefresh(bool isAnimatedAlike) {
    hasStaleClips = (refreshed && hasStaleClips) || !isAnimatedAlike;
    shown = nullptr;
    cursor = refreshed = std::make_shared<const Frame>(firstFrame(*battle));
    bytes = bytes - checkpoints[0]->bytes() + refreshed->bytes();
    checkpoints[0] = refreshed;
    furthest = furthest->number == 0 ? std::exchange(refreshed, nullptr) : usable(furthest);
}

FramePtr CheckpointCache::Run::usable(const FramePtr& frame) const {
    if (!needsRefresh(frame->number)) {
        return frame;
    }
    const auto copy = std::make_shared<Frame>(*frame);
    copy->cues.clear();
    if (hasStaleClips) {
        restartAnimation(*battle, copy->units);
    }
    return copy;
}

void CheckpointCache::refresh() {
    const FramePtr frame = m_run.refreshed = after(*m_run.refreshed);
    if (m_run.checkpoints.contains(frame->number)) {
        m_run.bytes -= m_run.checkpoints[frame->number]->bytes();
        keepCheckpoint(frame);
    }
    for (FramePtr* held : {&m_run.cursor, &m_run.shown, &m_run.furthest}) {
        *held = *held && (*held)->number == frame->number ? frame : *held;
    }
    m_run.refreshed = m_run.furthest == frame ? nullptr : frame;
}

void CheckpointCache::switchTo(const BattlePtr& battle, const ProjectPtr& beforeDrag) {
    const int pastTheEnd = *battle->project->frames + 1;
    const auto firstStaleOf = [&](const Run& run) {
        return std::min(pastTheEnd, firstDifference(*run.battle, *battle).value_or(pastTheEnd));
    };
    const auto reachOf = [](const Run& run) {
        return std::max(run.furthest->number, run.shown ? run.shown->number : 0);
    };
    const auto worthOf = [&](const Run& run, int firstStale) {
        return std::pair(std::min(firstStale, reachOf(run) + 1),
                         haveSameCosmetics(*run.battle, *battle));
    };
    m_stepper.emplace(battle);
    int firstStale = firstStaleOf(m_run);
    const bool isSameDrag = beforeDrag && m_run.beforeDrag == beforeDrag;
    m_kept.push_front(std::move(m_run));
    auto best = m_kept.begin();
    for (auto run = std::next(best); run != m_kept.end(); ++run) {
        if (const int own = firstStaleOf(*run);
            own > 0 && worthOf(*run, own) > worthOf(*best, firstStale)) {
            best = run;
            firstStale = own;
        }
    }
    const BattlePtr earlier = best->battle;
    const bool isWhollyAlike = firstStale == pastTheEnd && haveSameCosmetics(*earlier, *battle);
    if (best == m_kept.begin() && isWhollyAlike && firstStale > reachOf(*best)) {
        m_run = std::move(m_kept.front());
        m_kept.pop_front();
        m_run.battle = battle;
        return;
    }
    m_spare = std::make_shared<Spare>(); // The frames of another battle may be far larger.
    m_run = firstStale == 0 ? Run() : *best;
    if (best != m_kept.begin() && isWhollyAlike) {
        m_kept.erase(best);
    }
    if (isSameDrag) {
        m_kept.pop_front();
    }
    if (firstStale == 0) {
        startAfresh(battle);
        m_run.beforeDrag = beforeDrag;
        return;
    }
    m_run.battle = battle;
    m_run.beforeDrag = beforeDrag;
    m_run.shown = m_run.shown && m_run.shown->number < firstStale ? m_run.shown : nullptr;
    if (firstStale <= furthestFrame()) {
        m_run.dropFrom(firstStale);
    }
    if (!haveSameCosmetics(*earlier, *battle)) {
        m_run.startRefresh(areAnimatedAlike(*earlier, *battle));
    }
    fitKeptRuns();
}

/// The oldest battles first shrink to their first frame and the one that was shown, and then go.
void CheckpointCache::fitKeptRuns() {
    constexpr std::size_t mostKept = 8;
    for (auto run = m_kept.rbegin(); run != m_kept.rend() && checkpointBytes() > m_budget; ++run) {
        run->dropFrom(1);
    }
    while (m_kept.size() > mostKept || (!m_kept.empty() && checkpointBytes() > m_budget)) {
        m_kept.pop_back();
    }
}

std::size_t CheckpointCache::checkpointBytes() const {
    std::size_t bytes = m_run.bytes;
    for (const Run& run : m_kept) {
        bytes += run.bytes + run.furthest->bytes() + (run.shown ? run.shown->bytes() : 0);
    }
    return bytes;
}

std::vector<FramePtr> CheckpointCache::framesBefore(int number) const {
    constexpr int most = 256;
    const int stride = m_run.spacing * (number / m_run.spacing / most + 1);
    std::vector<FramePtr> frames;
    for (int earlier = 0; earlier < number && earlier <= furthestFrame(); earlier += stride) {
        frames.push_back(m_run.checkpoints.at(earlier));
    }
    return frames;
}

FramePtr CheckpointCache::stepTowards(int number) {
    if (m_run.shown && m_run.shown->number == number) {
        return m_run.shown;
    }
    const int leadIn = m_run.needsRefresh(number) ? leadInOf(*m_run.battle) : 0;
    if (number > furthestFrame() || (number == furthestFrame() && leadIn == 0)) {
        if (number > furthestFrame()) {
            runAhead();
        }
        m_run.cursor = m_run.furthest;
    } else {
        const FramePtr& checkpoint =
            std::prev(m_run.checkpoints.upper_bound(std::max(0, number - leadIn)))->second;
        if (m_run.cursor->number > number || m_run.cursor->number < checkpoint->number) {
            m_run.cursor = m_run.usable(checkpoint);
        }
        if (m_run.cursor->number < number) {
            m_run.cursor = after(*m_run.cursor);
        }
    }
    if (m_run.cursor->number != number) {
        return nullptr;
    }
    return m_run.shown = m_run.cursor;
}

void CheckpointCache::runAhead() {
    m_run.furthest = after(*m_run.furthest);
    m_run.history.emplace_back(*m_run.battle, *m_run.furthest);
    addEvents(*m_run.battle, *m_run.furthest, m_run.events);
    if (furthestFrame() % m_run.spacing == 0) {
        keepCheckpoint(m_run.furthest);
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
    m_run.checkpoints[frame->number] = frame;
    m_run.bytes += frame->bytes();
    thin();
}

void CheckpointCache::setBudget(std::size_t bytes) {
    m_budget = bytes;
    thin();
}

void CheckpointCache::thin() {
    while (m_run.bytes > m_budget && m_run.checkpoints.size() > 1) {
        m_run.spacing *= 2;
        std::erase_if(m_run.checkpoints, [this](const auto& entry) {
            const bool goes = entry.first % m_run.spacing != 0;
            m_run.bytes -= goes ? entry.second->bytes() : 0;
            return goes;
        });
    }
    fitKeptRuns();
}

} // namespace sandtable
