#include "model/playback/battle_run.h"

#include "model/simulation/cosmetics/cosmetic_state.h"
#include "model/simulation/first_frame.h"

#include <algorithm>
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

/// The size of the battle's log, if its units move for half of its length.
std::size_t expectedLogBytes(const Battle& battle) {
    constexpr std::size_t bytesPerUnitStep = 16;
    return bytesPerUnitStep * battle.unitCount() * *battle.project->frames;
}

} // namespace

BattleRun::BattleRun(BattlePtr fought, PlaybackBudget budget)
    : battle(std::move(fought)), furthest(std::make_shared<const Frame>(firstFrame(*battle))),
      cursor(furthest), history{FrameSummary(*battle, *furthest)},
      m_spacing(firstSpacing(*battle->project->frames, furthest->bytes(), budget.memory)),
      m_fullSpacing(m_spacing) {
    startLogging(budget);
    addEvents(*battle, *furthest, events);
    keepIfCheckpoint(furthest);
}

const FramePtr& BattleRun::checkpointFor(int number) const {
    return std::prev(m_checkpoints.upper_bound(std::max(0, number)))->second.frame;
}

FramePtr BattleRun::usableCheckpointFor(int number) const {
    return usable(m_checkpoints.at(checkpointFor(number)->number));
}

std::vector<FramePtr> BattleRun::checkpointsBefore(int number) const {
    constexpr int most = 256;
    const int stride = m_spacing * (number / m_spacing / most + 1);
    std::vector<FramePtr> frames;
    for (int earlier = 0; earlier < number && earlier <= furthest->number; earlier += stride) {
        if (const auto checkpoint = m_checkpoints.find(earlier);
            checkpoint != m_checkpoints.end()) {
            frames.push_back(checkpoint->second.frame);
        }
    }
    return frames;
}

FramePtr BattleRun::nextToRenew() const {
    const auto checkpoint = m_checkpoints.upper_bound(refreshed->number);
    FramePtr first = checkpoint == m_checkpoints.end() ? furthest : checkpoint->second.frame;
    for (const FramePtr& held : {cursor, shown}) {
        first = held && awaitsRenewal(held->number) && held->number < first->number ? held : first;
    }
    return first;
}

void BattleRun::extend(const FramePtr& next) {
    logIfNext(*furthest, *next);
    furthest = next;
    history.emplace_back(*battle, *next);
    addEvents(*battle, *next, events);
    keepIfCheckpoint(next);
}

void BattleRun::dropFrom(int number) {
    for (auto later = m_checkpoints.lower_bound(number); later != m_checkpoints.end();
         later = m_checkpoints.erase(later)) {
        m_checkpointBytes -= later->second.frame->bytes();
    }
    shown = shown && isStale(shown->number) ? nullptr : shown;
    cursor = furthest = usable(m_checkpoints.rbegin()->second);
    if (refreshed && !awaitsRenewal(furthest->number)) {
        endRenewal();
    }
    log.dropAfter(furthest->number);
    history.erase(history.begin() + furthest->number + 1, history.end());
    std::erase_if(events, [this](const Event& event) { return event.frame > furthest->number; });
}

void BattleRun::adopt(const BattlePtr& edited, Cosmetics changed) {
    const BattlePtr before = std::exchange(battle, edited);
    for (auto& [number, kept] : m_checkpoints) {
        kept.madeFor = !changed && kept.madeFor == before ? battle : kept.madeFor;
    }
    if (changed) {
        startRenewal(changed);
        furthest = usable({furthest, before});
    }
}

void BattleRun::startRenewal(Cosmetics changed) {
    stale = refreshed ? stale | changed : changed;
    shown = shown && (!changed || isLogged(shown->number)) ? shown : nullptr;
    m_spacing = m_fullSpacing;
    m_renewedSounds.clear();
    cursor = std::make_shared<const Frame>(firstFrame(*battle));
    renew(cursor, {});
}

void BattleRun::renew(const FramePtr& frame, const Events& sounds) {
    if (refreshed) {
        logIfNext(*refreshed, *frame);
    }
    for (FramePtr* held : {&cursor, &shown, &furthest}) {
        *held = *held && (*held)->number == frame->number ? frame : *held;
    }
    m_renewedSounds.insert(m_renewedSounds.end(), sounds.begin(), sounds.end());
    refreshed = frame;
    keepIfCheckpoint(frame);
    if (furthest == frame) {
        endRenewal();
    }
}

void BattleRun::fit(std::size_t memory) {
    // A run that will outgrow the budget is thinned before it has taken all the room for undo.
    const double share = std::clamp(
        static_cast<double>(furthest->number) / std::max(1, *battle->project->frames), 0.75, 1.0);
    const auto limit = static_cast<std::size_t>(share * static_cast<double>(memory));
    while ((logsToDisk ? m_checkpointBytes : bytes()) > limit) {
        if (!logsToDisk && isLogged(1) && !hasRoomForLog(memory)) {
            logsToDisk = true;
        } else if (m_checkpoints.size() > 1) {
            thin();
            m_fullSpacing = m_spacing;
        } else {
            return;
        }
    }
}

void BattleRun::startLogging(PlaybackBudget budget) {
    m_keepsLog = expectedLogBytes(*battle) <= std::max(budget.memory, budget.disk);
    logsToDisk = expectedLogBytes(*battle) > budget.memory;
}

void BattleRun::stopLogging() {
    log = {};
    m_keepsLog = false;
}

bool BattleRun::canShrink() const {
    constexpr std::int64_t mostUnitStepsOfSeek = 2'000'000;
    return isLogged(1) ||
           (m_checkpoints.size() > 1 &&
            std::int64_t{2} * m_spacing * battle->unitCount() <= mostUnitStepsOfSeek);
}

void BattleRun::shrink() {
    if (isLogged(1)) {
        log = {};
    } else {
        thin();
    }
}

FramePtr BattleRun::usable(const Checkpoint& kept) const {
    if (!isStale(kept.frame->number)) {
        return kept.frame;
    }
    const auto copy = std::make_shared<Frame>(*kept.frame);
    fitCosmetics(*kept.madeFor, *battle, stale, *copy);
    return copy;
}

void BattleRun::endRenewal() {
    refreshed = nullptr;
    Events sounds = std::exchange(m_renewedSounds, {});
    if (stale.testFlag(Cosmetic::Poses)) {
        std::erase_if(sounds,
                      [this](const Event& event) { return event.frame > furthest->number; });
        Events renewed = withSounds(events, sounds);
        eventRevision += renewed == events ? 0 : 1;
        events = std::move(renewed);
    }
}

void BattleRun::logIfNext(const Frame& previous, const Frame& next) {
    if (m_keepsLog && log.lastFrame() == previous.number && next.number == previous.number + 1) {
        log.add(*battle, previous, next);
    }
}

void BattleRun::thin() {
    m_spacing *= 2;
    std::erase_if(m_checkpoints, [this](const auto& entry) {
        const bool goes = entry.first % m_spacing != 0;
        m_checkpointBytes -= goes ? entry.second.frame->bytes() : 0;
        return goes;
    });
}

/// Whether the whole battle's log is likely to fit beside checkpoints that are further apart.
bool BattleRun::hasRoomForLog(std::size_t memory) const {
    constexpr unsigned widestSpacing = 16;
    const unsigned thinning = std::bit_floor(widestSpacing / static_cast<unsigned>(m_spacing));
    if (thinning < 2) {
        return false;
    }
    const std::size_t thinned = m_checkpointBytes / thinning + log.bytes();
    const double shareDone = static_cast<double>(log.lastFrame()) / *battle->project->frames;
    return static_cast<double>(thinned) <= shareDone * static_cast<double>(memory);
}

void BattleRun::keepIfCheckpoint(const FramePtr& frame) {
    if (frame->number % m_spacing == 0) {
        const FramePtr replaced =
            std::exchange(m_checkpoints[frame->number], {frame, battle}).frame;
        m_checkpointBytes = m_checkpointBytes + frame->bytes() - (replaced ? replaced->bytes() : 0);
    }
}

} // namespace sandtable
