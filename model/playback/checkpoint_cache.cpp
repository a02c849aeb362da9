#include "model/playback/checkpoint_cache.h"

#include "model/battle/difference.h"

#include <algorithm>

namespace sandtable {
namespace {

/// How many steps before a stale frame its cosmetics are taken up. A large battle gets fewer,
/// so that the frame is shown without a wait.
int leadInOf(const Battle& battle) {
    constexpr float mostSeconds = 3;
    constexpr int mostUnitSteps = 400'000;
    return std::min(battle.stepsIn(mostSeconds), 1 + mostUnitSteps / (1 + battle.unitCount()));
}

/// What a run has in common with an edited battle.
struct Match {
    Match(std::list<BattleRun>::iterator kept, const Battle& edited) : run(kept) {
        const int pastTheEnd = *edited.project->frames + 1;
        firstChanged =
            std::min(pastTheEnd, firstDifference(*run->battle, edited).value_or(pastTheEnd));
        changed = firstChanged == 0 ? allCosmetics : differingCosmetics(*run->battle, edited);
        isWhole = firstChanged == pastTheEnd && !changed;
        if (const FramePtr& shown = run->shown;
            shown && shown->number < firstChanged && !changed && !run->isStale(shown->number)) {
            exactShown = shown;
        }
    }

    /// More frames of the same fight count first, then having none to simulate again, and then the
    /// same cosmetics.
    [[nodiscard]] std::tuple<int, bool, bool> worth() const {
        const int furthest = run->furthest->number;
        const bool simulates = run->isShrunk() || (changed && !run->isLogged(furthest));
        return {std::min(firstChanged, furthest + 1), !simulates, !changed};
    }

    std::list<BattleRun>::iterator run;
    int firstChanged = 0; ///< The first frame of the run that the edited battle lacks.
    Cosmetics changed;
    bool isWhole = false; ///< The edited battle has no frame that differs.
    FramePtr exactShown;  ///< The run's shown frame, if the edit leaves it unchanged.
};

/// The shown frame of any run that the edit leaves unchanged, or null. One at the number of
/// `wanted`, which may be null, is preferred.
FramePtr exactShownOf(std::span<const Match> matches, const FramePtr& wanted) {
    const auto worthOf = [&](const Match& match) {
        const FramePtr& exact = match.exactShown;
        return std::pair(exact != nullptr, exact && wanted && exact->number == wanted->number);
    };
    return std::ranges::max_element(matches, {}, worthOf)->exactShown;
}

} // namespace

CheckpointCache::CheckpointCache(const BattlePtr& battle, PlaybackBudget budget,
                                 const QString& logFolder)
    : m_stepper(battle), m_budget(budget), m_disk(logFolder), m_run(battle, budget) {}

void CheckpointCache::setBudget(PlaybackBudget budget) {
    m_budget = budget;
    fitBudget();
}

void CheckpointCache::switchTo(const BattlePtr& battle, const ProjectPtr& beforeDrag) {
    m_stepper.emplace(battle);
    const bool isSameDrag = beforeDrag && m_run.beforeDrag == beforeDrag;
    const FramePtr playhead = m_run.shown;
    m_kept.push_front(std::move(m_run));
    std::vector<Match> matches;
    for (auto run = m_kept.begin(); run != m_kept.end(); ++run) {
        matches.emplace_back(run, *battle);
    }
    const Match& best = *std::ranges::max_element(matches, {}, &Match::worth);
    const bool isPresent = best.run == m_kept.begin();
    if (isPresent && best.isWhole && best.run->furthest->number < best.firstChanged &&
        (!playhead || playhead->number < best.firstChanged)) {
        m_run = std::move(m_kept.front());
        m_kept.pop_front();
        m_run.adopt(battle, {});
        return;
    }

    m_spare = std::make_shared<Spare>(); // The frames of another battle may be far larger.
    m_run = best.firstChanged == 0 ? BattleRun(battle, m_budget) : *best.run;
    m_run.beforeDrag = beforeDrag;
    if (best.firstChanged > 0) {
        adaptRun(battle, best.firstChanged, best.changed);
    }
    const FramePtr exact = exactShownOf(matches, playhead);
    if (exact && (!m_run.shown || (playhead && exact->number == playhead->number))) {
        m_run.shown = exact;
    } else if (m_run.shown && best.changed) {
        m_run.shown = isStale(m_run.shown->number) ? withLeadIn(*m_run.shown) : m_run.shown;
        m_run.cursor = m_run.shown ? m_run.shown : m_run.cursor;
    }

    if (!isPresent && best.isWhole) {
        m_kept.erase(best.run);
    }
    if (isSameDrag) {
        m_kept.pop_front();
    }
    fitBudget();
}

/// Removes from the present run what its battle does not share with the one that it was made for.
void CheckpointCache::adaptRun(const BattlePtr& battle, int firstChanged, Cosmetics changed) {
    m_run.shown = m_run.shown && m_run.shown->number < firstChanged ? m_run.shown : nullptr;
    if (firstChanged <= furthestFrame()) {
        m_run.dropFrom(firstChanged);
    }
    if (changed && !m_run.isLogged(1)) {
        m_run.startLogging(m_budget); // The budget or the disk may have gained room.
    }
    m_run.adopt(battle, changed);
    if (!changed && m_run.isShrunk()) {
        m_run.startRenewal();
    }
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
            const FramePtr ledIn = withLeadIn(*checkpoint);
            m_run.cursor = ledIn ? ledIn : m_run.usableCheckpointFor(checkpoint->number);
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
    m_run.extend(after(*m_run.furthest));
    fitBudget();
}

void CheckpointCache::refresh() {
    const FramePtr kept = m_run.nextToRenew();
    if (const std::optional<StepLog::Renewal> renewal = replayed(*m_run.refreshed, *kept)) {
        m_run.renew(renewal->frame, renewal->sounds);
    } else {
        const FramePtr next = after(*m_run.refreshed);
        Events sounds;
        addSoundEvents(*m_run.battle, *next, sounds);
        m_run.renew(next, sounds);
    }
    fitBudget();
}

std::size_t CheckpointCache::bytes() const {
    std::size_t sum = m_run.bytes();
    for (const BattleRun& run : m_kept) {
        sum += run.bytes() + run.furthest->bytes() + (run.shown ? run.shown->bytes() : 0);
    }
    return sum;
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

/// Returns none if the log does not reach the kept frame, or cannot be read and is therefore
/// dropped.
std::optional<StepLog::Renewal> CheckpointCache::replayed(const Frame& start, const Frame& kept) {
    if (!m_run.isLogged(kept.number)) {
        return std::nullopt;
    }
    auto renewal = m_run.log.replay(*m_run.battle, *m_stepper, m_run.stale, start, kept);
    if (!renewal) {
        m_run.stopLogging();
    }
    return renewal;
}

/// Returns the frame with the cosmetics of its last few seconds, or null unless it is both stale
/// and logged.
FramePtr CheckpointCache::withLeadIn(const Frame& frame) {
    if (!isStale(frame.number) || !m_run.isLogged(frame.number)) {
        return nullptr;
    }
    const FramePtr start = m_run.usableCheckpointFor(frame.number - leadInOf(*m_run.battle));
    const std::optional<StepLog::Renewal> renewal = replayed(*start, frame);
    return renewal ? renewal->frame : nullptr;
}

/// Returns whether any kept battle had a log.
bool CheckpointCache::dropOldestKeptLog() {
    const auto oldest = std::find_if(m_kept.rbegin(), m_kept.rend(),
                                     [](const BattleRun& run) { return run.isLogged(1); });
    if (oldest != m_kept.rend()) {
        oldest->log = {};
    }
    return oldest != m_kept.rend();
}

/// Moves the present battle's log to the disk, if it belongs there. If the disk has no room, the
/// logs of the kept battles are dropped first, and then its own.
void CheckpointCache::moveLogToDisk() {
    const auto isDiskOverBudget = [this] { return m_disk.bytes() > m_budget.disk; };
    while (isDiskOverBudget() || (m_run.logsToDisk && m_run.log.bytes() > 0)) {
        const bool hasMoved = !isDiskOverBudget() && m_run.log.moveOldestTo(m_disk, m_budget.disk);
        if (!hasMoved && !dropOldestKeptLog()) {
            m_run.stopLogging();
        }
    }
}

/// The present battle comes first. Of the kept ones the largest shrink. If that is not enough, the
/// oldest are cut to their first frame and the one that was shown, and then go.
void CheckpointCache::fitBudget() {
    constexpr std::size_t mostKept = 8;
    m_run.fit(m_budget.memory);
    moveLogToDisk();
    const auto roomToGain = [](const BattleRun& run) { return run.canShrink() ? run.bytes() : 0; };
    while (bytes() > m_budget.memory && std::ranges::any_of(m_kept, &BattleRun::canShrink)) {
        std::ranges::max_element(m_kept, {}, roomToGain)->shrink();
    }
    for (auto run = m_kept.rbegin(); run != m_kept.rend() && bytes() > m_budget.memory; ++run) {
        run->dropFrom(1);
    }
    while (m_kept.size() > mostKept || (!m_kept.empty() && bytes() > m_budget.memory)) {
        m_kept.pop_back();
    }
}

} // namespace sandtable
