#include "model/simulation/formation/gap_passage.h"

#include "model/simulation/formation/way_ahead.h"

namespace sandtable {
namespace {

/// An army narrows this far from a gap, or when its leading corner is `metresFromWall` from it.
constexpr float metresToNarrow = 36;
constexpr float metresFromWall = 10;

/// The friendly armies that go through the same gap before this one, and are not yet through it.
std::vector<ArmyNumber> armiesAhead(const RankedArmy& army) {
    const GapClaim& own = *army.ranks.claim;
    std::vector<ArmyNumber> ahead;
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
            (theirs.phase != RanksPhase::Engaged &&
             std::pair(theirs.claim->dueOn, other) < std::pair(own.dueOn, army.context.number));
        if (isEarlier && glm::distance(theirs.claim->gap.axes.origin, own.gap.axes.origin) <
                             own.gap.size.x + own.gap.size.y + 4) {
            ahead.push_back(other);
        }
    }
    return ahead;
}

/// The corners of the box round an army's men, in the gap's axes.
std::pair<glm::vec2, glm::vec2> cornersAt(const Gap& gap, const ArmyCensus& census) {
    const glm::vec2 middle = gap.axes.toLocal(census.extent.axes.origin);
    const glm::vec2 half = census.extent.halfSizeIn(gap.axes);
    return {middle - half, middle + half};
}

/// Being to one side counts for little, so that the front line goes before those who stand behind
/// it.
int dueFrameAt(const RankedArmy& army, const Gap& gap) {
    constexpr float usualSpeed = 3;
    const glm::vec2 offset = glm::abs(gap.axes.toLocal(army.ranks.front));
    return army.context.step() +
           army.context.battle.stepsIn((offset.y + 0.15F * offset.x) / usualSpeed);
}

bool isTimeToNarrow(const RankedArmy& army, const GapAhead& ahead) {
    return ahead.metres < metresToNarrow ||
           (cornersAt(ahead.gap, army.context.own()).second.y > -metresFromWall - 4 &&
            army.navGrid().isClear(army.ranks.front, ahead.gap.axes.toWorld({0, -4})));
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

/// How far from the entry men may set off for it, so that each gets there about when there is room.
float metresToCall(const RankedArmy& army, const Gap& gap) {
    constexpr float menPerMetreAndSecond = 1.4F;
    constexpr float secondsOfQueue = 1.5F;
    std::vector<float> distances;
    for (int file = 0; file < army.table.files(); ++file) {
        for (const UnitNumber unit : army.table.menOf(file)) {
            const glm::vec2 local = gap.axes.toLocal(army.context.previous.units.position[unit]);
            if (local.y < 0) {
                distances.push_back(gap.distanceToEntry(local));
            }
        }
    }
    std::ranges::sort(distances);
    const float flow = menPerMetreAndSecond * gap.size.x * std::min(1.0F, army.table.slowest() / 3);
    for (std::size_t before = 0; before < distances.size(); ++before) {
        if (static_cast<float>(before) >
            flow * (secondsOfQueue + distances[before] / army.table.slowest())) {
            return distances[before];
        }
    }
    return std::numeric_limits<float>::max();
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
    const std::optional<GapAhead> next =
        goal ? findGap(army.navGrid(), way, *goal, army.layout.widthOf(army.fullFiles()))
             : std::nullopt;
    if (next && next->metres < metresToNarrow &&
        next->gap.axes.toLocal(army.ranks.front).y + 1 < next->gap.size.y) {
        army.ranks.claim->gap = next->gap;
        narrowFor(army, next->gap);
        return;
    }
    army.ranks.claim->stage = GapClaim::Stage::Leaving;
    army.ranks.claim->metresCalled = metresToCall(army, gap);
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
        claim->metresCalled = metresToCall(army, claim->gap);
        const bool hasTurnedBack = claim->gap.axes.toLocal(army.ranks.front).y < claim->gap.size.y;
        claim = notThrough < 0.01F || hasTurnedBack ? std::nullopt : claim;
    }
    const std::optional<GapAhead> ahead =
        goal ? findGap(army.navGrid(), way, *goal, army.width()) : std::nullopt;
    const bool wasQueuing = claim && claim->stage == Queuing;
    // Men who are still in one gap need its claim more than the army needs a place at a far one.
    if (ahead && (!claim || wasQueuing || ahead->metres < metresToNarrow)) {
        claim = {ahead->gap, wasQueuing ? claim->dueOn : dueFrameAt(army, ahead->gap)};
    } else if (wasQueuing) {
        claim.reset();
    }
    // An army does not enter until it next plans, so that it sees who else has just come.
    if (ahead && wasQueuing && isTimeToNarrow(army, *ahead) && armiesAhead(army).empty()) {
        narrowFor(army, ahead->gap);
    }
}

bool waitsAtGap(const RankedArmy& army) {
    return army.ranks.claim && army.ranks.claim->stage == GapClaim::Stage::Queuing &&
           !armiesAhead(army).empty();
}

std::optional<glm::vec2> placeInQueue(const RankedArmy& army) {
    constexpr float metresToSpare = 4;
    const Gap& gap = army.ranks.claim->gap;
    const auto [low, high] = cornersAt(gap, army.context.own());
    float limit = -metresFromWall;
    for (const ArmyNumber other : armiesAhead(army)) {
        const auto [theirLow, theirHigh] = cornersAt(gap, army.context.census[other]);
        if (high.x > std::min(theirLow.x, -gap.size.x / 2) &&
            low.x < std::max(theirHigh.x, gap.size.x / 2)) {
            limit = std::min(limit, theirLow.y - metresToSpare);
        }
    }
    const float room = limit - high.y;
    const glm::vec2 place = army.ranks.front + gap.axes.forward * room;
    const float leastRoom = army.ranks.steerPoint ? 1 : 3 * metresToSpare;
    return room > leastRoom && army.navGrid().isClear(army.ranks.front, place)
               ? std::optional(place)
               : std::nullopt;
}

float metresToLookAhead(const RankedArmy& army) {
    constexpr float mostMetres = 140;
    return std::min(mostMetres, metresToNarrow + (army.isNarrowed() ? 0 : 1.5F * army.width()));
}

} // namespace sandtable
