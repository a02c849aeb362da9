#include "model/simulation/formation/gap_passage.h"

#include "model/simulation/formation/way_ahead.h"

namespace sandtable {
namespace {

/// Whether a friendly army came to the same gap earlier, and is not yet through it.
bool isGapTaken(const RankedArmy& army) {
    const GapClaim& own = *army.ranks.claim;
    for (ArmyNumber other = 0; other < std::ssize(army.context.census); ++other) {
        const RanksState& theirs = army.context.previous.armies[other].ranks;
        if (other == army.context.number || !theirs.claim ||
            theirs.claim->stage == GapClaim::Stage::Clear ||
            army.context.census[other].side != army.context.own().side ||
            theirs.phase == RanksPhase::Standing) {
            continue;
        }
        const bool isEarlier =
            theirs.claim->stage != GapClaim::Stage::Queuing ||
            std::pair(theirs.claim->since, other) < std::pair(own.since, army.context.number);
        if (isEarlier && glm::distance(theirs.claim->gap.axes.origin, own.gap.axes.origin) <
                             own.gap.size.x + own.gap.size.y + 4) {
            return true;
        }
    }
    return false;
}

/// Forms a column that points through the gap. Its head is a little before the entry, or where
/// the army is if that is straight before it.
void narrowFor(RankedArmy& army, const Gap& gap) {
    const glm::vec2 own = gap.axes.toLocal(army.ranks.front);
    const glm::vec2 head =
        gap.axes.toWorld({0, std::min(own.y + std::abs(own.x), std::max(own.y, -4.0F))});
    army.ranks.front = army.navGrid().isClear(head, gap.axes.origin) ? head : gap.axes.origin;
    army.ranks.heading = headingOf(gap.axes.forward);
    army.ranks.velocity = std::abs(own.x) < 3 ? army.ranks.velocity : glm::vec2(0);
    army.ranks.claim->stage = GapClaim::Stage::Entering;
    const int files = static_cast<int>((gap.size.x - 1) / army.layout.spacing.x);
    army.reform(std::clamp(files, 1, army.ranks.files));
}

/// Widens the army once its front has room beyond the gap, or has no more use for the gap. It
/// stays narrow for another gap just ahead.
void leaveGapIfThrough(RankedArmy& army, std::optional<glm::vec2> goal,
                       std::span<const glm::vec2> way) {
    const Gap gap = army.ranks.claim->gap;
    const float front = gap.axes.toLocal(army.ranks.front).y;
    const int files = army.ranks.awaitsShape ? army.filesOfOrder() : army.fullFiles();
    const int ranks = (army.table.men() + files - 1) / files;
    const float roomToForm = 2 + std::min(25.0F, static_cast<float>(ranks) * army.layout.spacing.y);
    const bool goesThrough = goal && gap.axes.toLocal(*goal).y > std::min(front, 0.0F) - 2;
    const bool isInGap = front >= 0 && front < gap.size.y;
    const bool isBlocked = front >= gap.size.y && goal &&
                           !army.navGrid().isClear(army.ranks.front, pointThroughGap(army, *goal));
    if (!isBlocked && (goesThrough ? front < gap.size.y + roomToForm : isInGap && !goal)) {
        return;
    }
    const std::optional<Gap> next =
        findGap(army.navGrid(), way, army.layout.widthOf(army.fullFiles()));
    if (next && next->axes.toLocal(army.ranks.front).y + 1 < next->size.y) {
        army.ranks.claim->gap = *next;
        narrowFor(army, *next);
        return;
    }
    army.ranks.claim->stage = GapClaim::Stage::Leaving;
    army.takeShape();
}

} // namespace

glm::vec2 pointThroughGap(const RankedArmy& army, glm::vec2 goal) {
    const Gap& gap = army.ranks.claim->gap;
    return gap.axes.toLocal(goal).y < gap.size.y && army.navGrid().isClear(army.ranks.front, goal)
               ? goal
               : gap.axes.toWorld({0, gap.axes.toLocal(army.ranks.front).y + 10});
}

void updateGapClaim(RankedArmy& army, std::optional<glm::vec2> goal,
                    std::span<const glm::vec2> way) {
    using enum GapClaim::Stage;
    std::optional<GapClaim>& claim = army.ranks.claim;
    if (army.isNarrowed()) {
        leaveGapIfThrough(army, goal, way);
        return;
    }
    if (claim && claim->stage != Queuing) {
        const float notThrough = army.shareOfMen([&](UnitNumber /*unit*/, glm::vec2 position) {
            return claim->gap.axes.toLocal(position).y < claim->gap.size.y;
        });
        claim->stage = notThrough < 0.2F ? Clear : claim->stage;
        const bool hasTurnedBack = claim->gap.axes.toLocal(army.ranks.front).y < claim->gap.size.y;
        claim = notThrough < 0.01F || hasTurnedBack ? std::nullopt : claim;
    }
    const std::optional<Gap> gap = findGap(army.navGrid(), way, army.width());
    const bool wasQueuing = claim && claim->stage == Queuing;
    if (gap) {
        claim = {*gap, wasQueuing ? claim->since : army.context.step()};
    } else if (wasQueuing) {
        claim.reset();
    }
    // An army waits until it next plans, so that it sees who else has just come.
    if (gap && wasQueuing && !isGapTaken(army)) {
        narrowFor(army, *gap);
    }
}

} // namespace sandtable
