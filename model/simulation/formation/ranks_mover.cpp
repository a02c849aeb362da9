#include "model/simulation/formation/ranks_mover.h"

#include "model/simulation/formation/approach.h"
#include "model/simulation/formation/formation.h"
#include "model/simulation/formation/front_line.h"
#include "model/simulation/formation/passage.h"
#include "model/simulation/melee/impacts.h"
#include "model/simulation/shared/uphill.h"

namespace sandtable {
namespace {

// Shares of the slowest man's speed. They leave the men some speed to catch up with.
constexpr float marchingPace = 0.72F;
constexpr float hurriedPace = 0.92F;
constexpr float wheelingPace = 0.6F;

/// An army takes an ordered front this many metres before it gets there.
constexpr float metresToDeploy = 12;

constexpr float secondsOfCharge = 4;
constexpr float secondsToDisengage = 2.5F;

/// An army that must turn further than this faces about, and its flanks do not change ends.
constexpr float aboutFaceDegrees = 120;

class RanksMover {
public:
    RanksMover(const ArmyContext& context, const Navigation& navigation, const RanksPlan& plan,
               const RanksOutput& output)
        : m_context(context), m_battle(context.battle), m_layout(context.army().layout),
          m_plan(plan), m_formation(output.formation), m_ranks(output.ranks),
          m_command(commandOf(m_battle, m_formation, context.number)),
          m_flowFields(
              m_battle.keyedPropertiesOf(context.army().firstUnit, context.step()).altitude > 0
                  ? *m_battle.airFlowFields
                  : navigation.ofArmy(context.number)),
          m_table(context, m_ranks.files) {}

    void move(const RanksOutput& output) {
        std::ranges::fill(output.places.subspan(m_context.army().firstUnit, m_context.army().count),
                          RankPlace());
        if (m_table.men() == 0) {
            m_ranks.enter(RanksPhase::Unformed, m_context.step());
            m_ranks.claim.reset();
            return;
        }
        const bool isNewOrder = m_command && m_formation.since == m_context.step();
        if (isNewOrder) {
            takeOrder();
        }
        const bool hasRegrouped = updateEngagement();
        FrontLine front(m_context, m_ranks, m_table);
        if (m_ranks.phase == RanksPhase::Engaged) {
            front.fight(m_plan.quarry != RanksPlan::Quarry::None &&
                        isHandToHand(m_context.stats()));
        } else {
            if (isNewOrder || hasRegrouped || m_context.isTurnEvery(0.3F)) {
                think();
            }
            wheel();
            march();
        }
        if (m_context.isTurnEvery(0.5F)) {
            m_table.evenOut(m_ranks.shape);
        }
        m_formation.middle = m_ranks.front;
        front.layOutSlots(output.rankSlots, output.places);
        if (m_ranks.phase != RanksPhase::Engaged && m_context.isTurnEvery(1) &&
            isDisordered(output.rankSlots)) {
            reform(m_ranks.files);
            front.layOutSlots(output.rankSlots, output.places);
        }
    }

private:
    /// Whether so many men are far from their slots that they would do better to change places.
    [[nodiscard]] bool isDisordered(std::span<const RankSlot> rankSlots) const {
        const float far = 2.5F * m_layout.spacing.y;
        return 25 * countMen([&](UnitNumber unit, glm::vec2 position) {
                   return squaredLength(rankSlots[unit].position - position) > squared(far);
               }) >
               m_table.men();
    }

    template <class Holds> [[nodiscard]] int countMen(Holds holds) const {
        int count = 0;
        for (int file = 0; file < m_table.files(); ++file) {
            for (const UnitNumber unit : m_table.menOf(file)) {
                count += int{holds(unit, m_context.previous.units.position[unit])};
            }
        }
        return count;
    }

    [[nodiscard]] float width() const { return m_layout.widthOf(m_ranks.files); }
    [[nodiscard]] float meanDepth() const {
        return m_table.meanRank(m_ranks.shape) * m_layout.spacing.y;
    }
    [[nodiscard]] bool isOnPath() const {
        return m_command && m_formation.leg < std::ssize(m_command->path);
    }

    [[nodiscard]] bool isNarrowed() const {
        return m_ranks.claim && m_ranks.claim->stage == GapClaim::Stage::Entering;
    }

    /// The files that the army has where there is room. Losses narrow it before they thin it to one
    /// rank.
    [[nodiscard]] int fullFiles() const {
        const int made = m_context.own().alive + m_context.own().dead;
        if (m_ranks.shape == FormationShape::Wedge || m_ranks.shape == FormationShape::Square) {
            return m_layout.filesFor(m_ranks.shape, m_table.men());
        }
        const int depth = std::clamp(made / m_ranks.orderedFiles, 1, 3);
        return std::min(m_ranks.orderedFiles, (m_table.men() + depth - 1) / depth);
    }

    void reform(int files) {
        m_table.reform(m_ranks.axes(), m_ranks.shape, files, m_layout.spacing);
        m_ranks.files = files;
        m_ranks.wings = {};
    }

    /// Forms up round where the men are.
    void regroup() {
        reform(isNarrowed() ? std::min(m_ranks.files, m_table.men()) : fullFiles());
        m_ranks.front = m_table.centroid() + directionOf(m_ranks.heading) * meanDepth();
        m_ranks.velocity = {};
    }

    void takeOrder() {
        m_ranks.enemy.reset();
        m_ranks.wantedHeading = m_ranks.heading;
        m_ranks.awaitsShape = m_command->shape || m_command->frontage;
    }

    [[nodiscard]] int filesOfOrder() const {
        return m_layout.filesFor(m_command->shape.value_or(FormationShape::Line), m_table.men(),
                                 m_command->frontage);
    }

    /// Forms the army at its full width, in any shape that it has yet to take.
    void takeShape() {
        if (std::exchange(m_ranks.awaitsShape, false)) {
            m_ranks.shape = m_command->shape.value_or(FormationShape::Line);
            m_ranks.orderedFiles = filesOfOrder();
        }
        reform(fullFiles());
    }

    /// An army that is to widen on a front marches there as it is, since it may have friends beside
    /// it.
    [[nodiscard]] bool isShapeDue() const {
        return m_ranks.awaitsShape && !isNarrowed() &&
               (!isOnPath() || !finalFacing() || filesOfOrder() <= m_ranks.files ||
                (isOnLastLeg(m_formation, *m_command) &&
                 glm::distance(m_ranks.front, m_command->path.back()) < metresToDeploy));
    }

    /// Halts the army when it comes to grips, and forms it up again once it is free. Returns
    /// whether it has done the latter.
    bool updateEngagement() {
        const int step = m_context.step();
        const bool isAtGrips = m_context.own().fighting >= std::min(3, m_table.men());
        m_ranks.foughtOn = m_context.own().fighting > 0 ? step : m_ranks.foughtOn;
        const bool fights = m_plan.fights || !isOnPath();
        const bool isFree =
            !fights || m_battle.secondsIn(step - m_ranks.foughtOn) > secondsToDisengage;
        if (m_ranks.phase == RanksPhase::Unformed ||
            (m_ranks.phase == RanksPhase::Engaged && isFree)) {
            regroup();
            m_ranks.enter(RanksPhase::Standing, step);
            return true;
        }
        if (isAtGrips && fights) {
            m_ranks.enter(RanksPhase::Engaged, step);
            m_ranks.velocity = {};
            m_ranks.wheelRate = 0;
            m_ranks.steerPoint.reset();
        }
        return false;
    }

    /// Decides where the front goes and how it faces, until the army next thinks.
    void think() {
        if (isShapeDue()) {
            takeShape();
        }
        const Approach approach = isOnPath() ? approachWaypoint() : approachQuarry();
        const NavGrid& navGrid = m_flowFields.navGrid;
        const std::vector<glm::vec2> way = approach.goal && !navGrid.isOpen()
                                               ? traceWay(m_flowFields, wayStart(), *approach.goal)
                                               : std::vector<glm::vec2>();
        updateClaim(approach.goal, way);
        if (!approach.goal) {
            const std::optional<glm::vec2> room = placeClearOfFriends(m_context, m_ranks);
            m_ranks.steerPoint =
                room && navGrid.isClear(m_ranks.front, *room) ? room : std::nullopt;
            m_ranks.metresToGo = 0;
            m_ranks.wantedHeading = approach.heading.value_or(m_ranks.heading);
            m_ranks.enter(RanksPhase::Standing, m_context.step());
            return;
        }
        const glm::vec2 goal = *approach.goal;
        const glm::vec2 next = isNarrowed()  ? pointThroughGap(goal)
                               : way.empty() ? goal
                                             : steerPointOn(navGrid, way, goal);
        const bool isQueuing = m_ranks.claim && m_ranks.claim->stage == GapClaim::Stage::Queuing;
        m_ranks.steerPoint = isQueuing ? std::nullopt
                             : m_ranks.enemy && next == goal
                                 ? keepClearOfFriends(m_context, m_ranks, goal)
                             : next == goal ? wayRoundFriends(m_context, m_ranks, goal)
                                            : next;
        m_ranks.metresToGo = glm::distance(m_ranks.steerPoint.value_or(next), goal);
        m_ranks.wantedHeading = !m_ranks.steerPoint ? m_ranks.heading
                                : isNarrowed()      ? headingOf(m_ranks.claim->gap.axes.forward)
                                : next == goal && approach.heading ? *approach.heading
                                                                   : headingOfWay();
        m_ranks.enter(!m_ranks.steerPoint           ? RanksPhase::Waiting
                      : next == goal && mayCharge() ? RanksPhase::Charging
                                                    : RanksPhase::Marching,
                      m_context.step());
    }

    /// A formation that has only a short way to go steps there without turning.
    [[nodiscard]] float headingOfWay() const {
        const glm::vec2 way = *m_ranks.steerPoint - m_ranks.front;
        return glm::length(way) + m_ranks.metresToGo > 4 ? headingOf(way) : m_ranks.wantedHeading;
    }

    /// Where the leader of a file stands who is nearest to the middle of the front.
    [[nodiscard]] glm::vec2 nearestLeader() const {
        std::pair<float, UnitNumber> nearest(std::numeric_limits<float>::max(), noUnit);
        const std::vector<glm::vec2>& positions = m_context.previous.units.position;
        for (int file = 0; file < m_table.files(); ++file) {
            if (const std::vector<UnitNumber>& men = m_table.menOf(file); !men.empty()) {
                nearest =
                    std::min(nearest, {squaredLength(positions[men[0]] - m_ranks.front), men[0]});
            }
        }
        return positions[nearest.second];
    }

    [[nodiscard]] glm::vec2 wayStart() const {
        return m_flowFields.navGrid.allows(m_ranks.front) ? m_ranks.front : nearestLeader();
    }

    [[nodiscard]] std::optional<float> finalFacing() const {
        return m_command ? m_command->facing : std::nullopt;
    }

    Approach approachWaypoint() {
        const glm::vec2 goal = m_command->path[m_formation.leg];
        const bool stopsThere = isOnLastLeg(m_formation, *m_command);
        const float distance = glm::distance(m_ranks.front, goal);
        if (distance < (stopsThere ? 0.3F : 4)) {
            m_formation.isDone = stopsThere;
            ++m_formation.leg;
            return isOnPath() ? Approach{m_command->path[m_formation.leg]} : approachQuarry();
        }
        const bool squaresUp =
            stopsThere && finalFacing() && m_context.stats().halfAxis == 0 &&
            distance < 15 + 1.5F * width() &&
            std::abs(wrapDegrees(*finalFacing() - headingOf(goal - m_ranks.front))) < 100;
        return {goal, squaresUp || (stopsThere && distance < 4) ? finalFacing() : std::nullopt};
    }

    Approach approachQuarry() {
        chooseEnemy();
        if (m_ranks.enemy) {
            const Stats& own = m_context.stats();
            m_ranks.rams = outweighs(own, m_battle.statsOfArmy(*m_ranks.enemy));
            if (m_plan.quarry == RanksPlan::Quarry::None) {
                return {std::nullopt, finalFacing()};
            }
            return isHandToHand(own)
                       ? approachToFight(m_context, m_ranks, *m_ranks.enemy, width() / 2)
                       : approachToShoot(m_context, m_ranks,
                                         m_context.census[*m_ranks.enemy].centroid);
        }
        if (m_command && m_command->area) {
            return approachToShoot(m_context, m_ranks, m_command->area->centre);
        }
        if (m_plan.marchesAhead && !m_formation.hasMetEnemy) {
            const float heading =
                m_command && m_command->heading ? *m_command->heading : m_context.army().heading;
            const glm::vec2 end =
                m_flowFields.navGrid.farthestAlong(wayStart(), directionOf(heading));
            return {glm::distance(end, m_ranks.front) > 2 ? std::optional(end) : std::nullopt};
        }
        return {std::nullopt, finalFacing()};
    }

    /// An army that stays where it is has an enemy only to shoot at.
    void chooseEnemy() {
        if (m_command && m_command->target && isWorthAttacking(m_context, *m_command->target)) {
            m_ranks.enemy = m_command->target;
            return;
        }
        const KeyedProperties& keyed =
            m_battle.keyedPropertiesOf(m_context.army().firstUnit, m_context.step());
        const bool pursues =
            *m_context.stats().pursue && (m_plan.quarry == RanksPlan::Quarry::Any ||
                                          (m_plan.marchesAhead && m_formation.hasMetEnemy));
        const bool needsNone =
            (m_command && m_command->area) ||
            (m_plan.quarry == RanksPlan::Quarry::None && isHandToHand(m_context.stats()));
        m_ranks.enemy =
            needsNone ? std::nullopt
                      : chooseEnemyArmy(m_context, m_flowFields.navGrid, m_ranks.enemy,
                                        pursues ? std::numeric_limits<float>::max() : keyed.sight);
    }

    [[nodiscard]] bool mayCharge() const {
        return m_ranks.enemy && isHandToHand(m_context.stats()) &&
               glm::distance(m_ranks.front, *m_ranks.steerPoint) <
                   secondsOfCharge * m_table.slowest();
    }

    /// Whether a friendly army came to the same gap earlier, and is not yet in it.
    [[nodiscard]] bool isGapTaken() const {
        const GapClaim& own = *m_ranks.claim;
        for (ArmyNumber other = 0; other < std::ssize(m_context.census); ++other) {
            const RanksState& theirs = m_context.previous.armies[other].ranks;
            if (other == m_context.number || !theirs.claim ||
                theirs.claim->stage == GapClaim::Stage::Clear ||
                m_context.census[other].side != m_context.own().side ||
                theirs.phase == RanksPhase::Standing) {
                continue;
            }
            const bool isEarlier =
                theirs.claim->stage != GapClaim::Stage::Queuing ||
                std::pair(theirs.claim->since, other) < std::pair(own.since, m_context.number);
            if (isEarlier && glm::distance(theirs.claim->gap.axes.origin, own.gap.axes.origin) <
                                 own.gap.size.x + own.gap.size.y + 4) {
                return true;
            }
        }
        return false;
    }

    /// Forms a column that points through the gap. Its head is a little before the entry, or where
    /// the army is if that is straight before it.
    void narrowFor(const Gap& gap) {
        const glm::vec2 own = gap.axes.toLocal(m_ranks.front);
        const glm::vec2 head =
            gap.axes.toWorld({0, std::min(own.y + std::abs(own.x), std::max(own.y, -4.0F))});
        m_ranks.front =
            m_flowFields.navGrid.isClear(head, gap.axes.origin) ? head : gap.axes.origin;
        m_ranks.heading = headingOf(gap.axes.forward);
        m_ranks.velocity = std::abs(own.x) < 3 ? m_ranks.velocity : glm::vec2(0);
        m_ranks.claim->stage = GapClaim::Stage::Entering;
        const int files = static_cast<int>((gap.size.x - 1) / m_layout.spacing.x);
        reform(std::clamp(files, 1, m_ranks.files));
    }

    [[nodiscard]] glm::vec2 pointThroughGap(glm::vec2 goal) const {
        const Gap& gap = m_ranks.claim->gap;
        return gap.axes.toLocal(goal).y < gap.size.y &&
                       m_flowFields.navGrid.isClear(m_ranks.front, goal)
                   ? goal
                   : gap.axes.toWorld({0, gap.axes.toLocal(m_ranks.front).y + 10});
    }

    /// The share of the men who are less than that far along the gap.
    [[nodiscard]] float shareShortOf(const Gap& gap, float metres) const {
        const int count = countMen([&](UnitNumber /*unit*/, glm::vec2 position) {
            return gap.axes.toLocal(position).y < metres;
        });
        return static_cast<float>(count) / static_cast<float>(m_table.men());
    }

    /// Takes the army through the stages of passing a gap.
    void updateClaim(std::optional<glm::vec2> goal, std::span<const glm::vec2> way) {
        using enum GapClaim::Stage;
        std::optional<GapClaim>& claim = m_ranks.claim;
        if (isNarrowed()) {
            leaveGapIfThrough(goal, way);
            return;
        }
        if (claim && claim->stage != Queuing) {
            claim->stage =
                shareShortOf(claim->gap, claim->gap.size.y) < 0.2F ? Clear : claim->stage;
            const bool isBehind = shareShortOf(claim->gap, claim->gap.size.y) < 0.01F;
            const bool hasTurnedBack = claim->gap.axes.toLocal(m_ranks.front).y < claim->gap.size.y;
            claim = isBehind || hasTurnedBack ? std::nullopt : claim;
        }
        const std::optional<Gap> gap = findGap(m_flowFields.navGrid, way, width());
        const bool wasQueuing = claim && claim->stage == Queuing;
        if (gap) {
            claim = {*gap, wasQueuing ? claim->since : m_context.step()};
        } else if (wasQueuing) {
            claim.reset();
        }
        // An army waits for one turn of thought, so that it sees who else has just come.
        if (gap && wasQueuing && !isGapTaken()) {
            narrowFor(*gap);
        }
    }

    /// Widens the army once its front has room beyond the gap, or has no more use for the gap. It
    /// stays narrow for another gap just ahead.
    void leaveGapIfThrough(std::optional<glm::vec2> goal, std::span<const glm::vec2> way) {
        const Gap gap = m_ranks.claim->gap;
        const float front = gap.axes.toLocal(m_ranks.front).y;
        const int files = m_ranks.awaitsShape ? filesOfOrder() : fullFiles();
        const int ranks = (m_table.men() + files - 1) / files;
        const float roomToForm =
            2 + std::min(25.0F, static_cast<float>(ranks) * m_layout.spacing.y);
        const bool goesThrough = goal && gap.axes.toLocal(*goal).y > std::min(front, 0.0F) - 2;
        const bool isInGap = front >= 0 && front < gap.size.y;
        const bool isBlocked = front >= gap.size.y && goal &&
                               !m_flowFields.navGrid.isClear(m_ranks.front, pointThroughGap(*goal));
        if (!isBlocked && (goesThrough ? front < gap.size.y + roomToForm : isInGap && !goal)) {
            return;
        }
        const std::optional<Gap> next =
            findGap(m_flowFields.navGrid, way, m_layout.widthOf(fullFiles()));
        if (next && next->axes.toLocal(m_ranks.front).y + 1 < next->size.y) {
            m_ranks.claim->gap = *next;
            narrowFor(*next);
            return;
        }
        m_ranks.claim->stage = GapClaim::Stage::Leaving;
        takeShape();
    }

    /// Turns the formation about the middle of its front, no faster than its outer men can run.
    void wheel() {
        float turn = wrapDegrees(m_ranks.wantedHeading - m_ranks.heading);
        if (std::abs(turn) > aboutFaceDegrees) {
            const glm::vec2 front = m_ranks.front;
            m_ranks.heading = wrapDegrees(m_ranks.heading + 180);
            regroup();
            m_ranks.front = m_formation.isDone && finalFacing() ? front : m_ranks.front;
            turn = wrapDegrees(turn + 180);
        }
        const float radius = std::max({1.0F, width() / 2, 1.4F * meanDepth()});
        const float most = std::min(45.0F, wheelingPace * std::min(m_table.slowest(), 6.0F) /
                                               radius / radiansPerDegree);
        m_ranks.wheelRate = std::clamp(turn / std::max(0.5F, m_battle.stepSeconds), -most, most);
        m_ranks.heading = wrapDegrees(m_ranks.heading + m_ranks.wheelRate * m_battle.stepSeconds);
    }

    /// The speed at which the front should go along `way`, which leads to the steer point.
    [[nodiscard]] float speedAlong(glm::vec2 way, float acceleration) const {
        const bool charges = m_ranks.phase == RanksPhase::Charging;
        const glm::vec2 forward = directionOf(m_ranks.heading);
        const glm::vec2 direction = unitOrZero(way);
        // The front slows for men who lag, uphill, while it wheels, and when it goes crabwise.
        const float lag =
            isNarrowed()
                ? glm::distance(nearestLeader(), m_ranks.front)
                : glm::dot(m_ranks.front - forward * meanDepth() - m_table.centroid(), direction);
        const float slack = m_table.slowest() / 2;
        const float patience =
            std::clamp(1 - (lag - slack) / (4 * slack), isNarrowed() ? 0.0F : 0.3F, 1.0F);
        const float turn = std::abs(wrapDegrees(m_ranks.wantedHeading - m_ranks.heading));
        const float straightness = std::min(std::clamp(1.15F - turn / 70, 0.2F, 1.0F),
                                            0.75F + 0.25F * glm::dot(direction, forward));
        float uphill = 1;
        for (const float side : {-0.4F, 0.0F, 0.4F}) {
            const glm::vec3 point =
                m_battle.ground.surfaceAt(m_ranks.axes().toWorld({side * width(), 0}));
            uphill = std::min(uphill, uphillShare(m_battle.ground, point, direction));
        }
        const float speed = m_table.slowest() * uphill * patience * straightness *
                            (charges || m_plan.hurries ? hurriedPace : marchingPace);
        const bool goesOn =
            isOnPath() ? !isOnLastLeg(m_formation, *m_command) : charges && m_ranks.rams;
        const float left = glm::length(way) + m_ranks.metresToGo;
        return goesOn ? speed : std::min(speed, std::sqrt(acceleration * left));
    }

    void march() {
        const Stats& stats = m_context.stats();
        const float seconds = m_battle.stepSeconds;
        const float acceleration =
            0.75F * (stats.acceleration.isSet() ? toFloat(stats.acceleration) : 10);
        const glm::vec2 way = m_ranks.steerPoint.value_or(m_ranks.front) - m_ranks.front;
        const glm::vec2 wanted = unitOrZero(way) * speedAlong(way, acceleration);
        m_ranks.velocity += limitedTo(acceleration * seconds, wanted - m_ranks.velocity);
        if (m_ranks.steerPoint && !m_ranks.enemy) {
            m_ranks.velocity = limitedTo(glm::length(way) / seconds, m_ranks.velocity);
        }
        const glm::vec2 to = m_battle.ground.clamp(m_ranks.front + m_ranks.velocity * seconds);
        const NavGrid& navGrid = m_flowFields.navGrid;
        m_ranks.front = navGrid.allows(m_ranks.front) ? navGrid.slide(m_ranks.front, to) : to;
    }

    const ArmyContext& m_context;
    const Battle& m_battle;
    const RankLayout& m_layout;
    const RanksPlan& m_plan;
    FormationState& m_formation;
    RanksState& m_ranks;
    const Command* m_command;
    const FlowFieldCache& m_flowFields;
    RankTable m_table;
};

} // namespace

void moveRanks(const ArmyContext& context, const Navigation& navigation,
               const std::optional<RanksPlan>& plan, const RanksOutput& output) {
    if (plan) {
        RanksMover(context, navigation, *plan, output).move(output);
    } else {
        output.ranks.enter(RanksPhase::Unformed, context.step());
        output.ranks.claim.reset();
    }
}

} // namespace sandtable
