#include "model/playback/checkpoint_cache.h"

#include "model/battle/difference.h"
#include "model/simulation/cosmetics/cosmetic_state.h"
#include "model/simulation/first_frame.h"

#include <bit>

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

/// How many steps before a stale frame its cosmetics are taken up. A large battle gets fewer,
/// so that the frame is shown without a wait.
int leadInOf(const Battle& battle) {
    constexpr float mostSeconds = 3;
    constexpr int mostUnitSteps = 400'000;
    return std::min(battle.stepsIn(mostSeconds), 1 + mostUnitSteps / (1 + battle.unitCount()));
}

/// Whether a log could fit the budget, if the battle's units moved for half of its length.
bool isWorthLogging(const Battle& battle, std::size_t budget) {
    constexpr std::size_t bytesPerUnitStep = 16;
    return bytesPerUnitStep * battle.unitCount() * *battle.project->frames <= budget;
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
    for (auto later = checkpoints.lower_bound(firstStale); later != checkpoints.end();
         later = checkpoints.erase(later)) {
        checkpointBytes -= later->second->bytes();
    }
    shown = shown && isStale(shown->number) ? nullptr : shown;
    cursor = furthest = usable(checkpoints.rbegin()->second);
    refreshed = isStale(furthest->number) ? refreshed : nullptr;
    log.dropAfter(furthest->number);
    history.erase(history.begin() + furthest->number + 1, history.end());
    std::erase_if(events, [this](const Event& event) { return event.frame > furthest->number; });
}

void CheckpointCache::Run::makeStale(Cosmetics changed) {
    stale = refreshed ? stale | changed : changed;
    shown = shown && shown->number > 0 && isLogged(shown->number) ? shown : nullptr;
    cursor = refreshed = std::make_shared<const Frame>(firstFrame(*battle));
    checkpointBytes = checkpointBytes - checkpoints[0]->bytes() + refreshed->bytes();
    checkpoints[0] = refreshed;
    furthest = furthest->number == 0 ? std::exchange(refreshed, nullptr) : usable(furthest);
}

const FramePtr& CheckpointCache::Run::checkpointFor(int number) const {
    return std::prev(checkpoints.upper_bound(std::max(0, number)))->second;
}

FramePtr CheckpointCache::Run::firstStaleFrame() const {
    const auto checkpoint = checkpoints.upper_bound(refreshed->number);
    FramePtr first = checkpoint == checkpoints.end() ? furthest : checkpoint->second;
    for (const FramePtr& held : {cursor, shown}) {
        first = held && isStale(held->number) && held->number < first->number ? held : first;
    }
    return first;
}

FramePtr CheckpointCache::Run::usable(const FramePtr& frame) const {
    if (!isStale(frame->number)) {
        return frame;
    }
    const auto copy = std::make_shared<Frame>(*frame);
    restartCosmetics(*battle, stale, *copy);
    return copy;
}

bool CheckpointCache::Run::fitsIfThinned(std::size_t budget) const {
    constexpr unsigned widestSpacing = 16;
    const auto thinning = std::bit_floor(widestSpacing / static_cast<unsigned>(spacing));
    const double shareDone = static_cast<double>(furthest->number) / *battle->project->frames;
    return thinning > 1 && static_cast<double>(checkpointBytes / thinning + log.bytes()) <=
                               shareDone * static_cast<double>(budget);
}

FramePtr CheckpointCache::replayed(const Frame& start, const Frame& kept) {
    return std::make_shared<const Frame>(
        m_run.log.replay(*m_run.battle, *m_stepper, m_run.stale, start, kept));
}

/// Makes a stale frame fit to be shown, with the cosmetics of its last few seconds if those are
/// logged.
FramePtr CheckpointCache::withLeadIn(const FramePtr& frame) {
    if (!isStale(frame->number) || !m_run.isLogged(frame->number)) {
        return m_run.usable(frame);
    }
    return replayed(*m_run.usable(m_run.checkpointFor(frame->number - leadInOf(*m_run.battle))),
                    *frame);
}

void CheckpointCache::refresh() {
    const FramePtr kept = m_run.firstStaleFrame();
    const FramePtr frame = m_run.refreshed =
        m_run.isLogged(kept->number) ? replayed(*m_run.refreshed, *kept) : after(*m_run.refreshed);
    for (FramePtr* held : {&m_run.cursor, &m_run.shown, &m_run.furthest}) {
        *held = *held && (*held)->number == frame->number ? frame : *held;
    }
    m_run.refreshed = m_run.furthest == frame ? nullptr : frame;
    if (m_run.checkpoints.contains(frame->number)) {
        m_run.checkpointBytes -= m_run.checkpoints[frame->number]->bytes();
        keepCheckpoint(frame);
    }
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
                         firstStale > 0 && !differingCosmetics(*run.battle, *battle));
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
    const Cosmetics changed =
        firstStale == 0 ? allCosmetics : differingCosmetics(*best->battle, *battle);
    const bool isWhollyAlike = firstStale == pastTheEnd && !changed;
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
    if (changed) {
        m_run.makeStale(changed);
        m_run.shown = m_run.shown ? m_run.cursor = withLeadIn(m_run.shown) : nullptr;
    }
    fitKeptRuns();
}

/// The oldest battles first shrink to their first frame and the one that was shown, and then go.
void CheckpointCache::fitKeptRuns() {
    constexpr std::size_t mostKept = 8;
    for (auto run = m_kept.rbegin(); run != m_kept.rend() && bytes() > m_budget; ++run) {
        run->dropFrom(1);
    }
    while (m_kept.size() > mostKept || (!m_kept.empty() && bytes() > m_budget)) {
        m_kept.pop_back();
    }
}

std::size_t CheckpointCache::bytes() const {
    std::size_t sum = m_run.bytes();
    for (const Run& run : m_kept) {
        sum += run.bytes() + run.furthest->bytes() + (run.shown ? run.shown->bytes() : 0);
    }
    return sum;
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
    if (number > furthestFrame() || (number == furthestFrame() && !isStale(number))) {
        if (number > furthestFrame()) {
            runAhead();
        }
        m_run.cursor = m_run.furthest;
    } else {
        const bool simulatesLeadIn = isStale(number) && !m_run.isLogged(number);
        const FramePtr& checkpoint =
            m_run.checkpointFor(number - (simulatesLeadIn ? leadInOf(*m_run.battle) : 0));
        if (m_run.cursor->number > number || m_run.cursor->number < checkpoint->number) {
            m_run.cursor = withLeadIn(checkpoint);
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
    const FramePtr previous = std::exchange(m_run.furthest, after(*m_run.furthest));
    if (previous->number == 0 ? isWorthLogging(*m_run.battle, m_budget)
                              : m_run.isLogged(previous->number)) {
        m_run.log.add(*m_run.battle, *previous, *m_run.furthest);
    }
    m_run.history.emplace_back(*m_run.battle, *m_run.furthest);
    addEvents(*m_run.battle, *m_run.furthest, m_run.events);
    if (furthestFrame() % m_run.spacing == 0) {
        keepCheckpoint(m_run.furthest);
    } else {
        thin();
    }
}

FramePtr CheckpointCache::after(const Frame& frame) {
    std::unique_lock lock(m_spare->mutex);
    std::unique_ptr<Frame> next =
        m_spare->frame ? std::move(m_spare->frame) : std::make_unique<Frame>();
    lock.unlock();
    m_stepper->step(frame, *next);
    ++m_simulatedSteps;
    return {next.release(), [spare = m_spare](Frame* done) {
                const std::scoped_lock own(spare->mutex);
                spare->frame.reset(done);
            }};
}

void CheckpointCache::keepCheckpoint(const FramePtr& frame) {
    m_run.checkpoints[frame->number] = frame;
    m_run.checkpointBytes += frame->bytes();
    thin();
}

void CheckpointCache::setBudget(std::size_t bytes) {
    m_budget = bytes;
    thin();
}

void CheckpointCache::thin() {
    while (m_run.bytes() > m_budget && (m_run.isLogged(1) || m_run.checkpoints.size() > 1)) {
        if (m_run.isLogged(1) && !m_run.fitsIfThinned(m_budget)) {
            m_run.log = {};
            continue;
        }
        m_run.spacing *= 2;
        std::erase_if(m_run.checkpoints, [this](const auto& entry) {
            const bool goes = entry.first % m_run.spacing != 0;
            m_run.checkpointBytes -= goes ? entry.second->bytes() : 0;
            return goes;
        });
    }
    fitKeptRuns();
}

} // namespace sandtable
