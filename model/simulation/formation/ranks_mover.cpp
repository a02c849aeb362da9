#include "model/simulation/formation/ranks_mover.h"

#include "model/simulation/formation/approach.h"
#include "model/simulation/formation/army_spacing.h"
#include "model/simulation/formation/formation.h"
#include "model/simulation/formation/front_line.h"
#include "model/simulation/formation/gap_passage.h"
#include "model/simulation/formation/march.h"
#include "model/simulation/formation/way_ahead.h"

namespace sandtable {
namespace {

/// An army takes an ordered front this many metres before it gets there.
constexpr float metresToDeploy = 12;

constexpr float secondsOfCharge = 4;
constexpr float secondsToDisengage = 2.5F;

/// Decides, from an army's order and its enemies, where its front goes.
class RanksMover {
public:
    RanksMover(RankedArmy& army, const RanksPlan& plan)
        : m_army(army), m_context(army.context), m_plan(plan), m_ranks(army.ranks),
          m_command(army.command) {}

    void move(const RanksOutput& output) {
        const bool isNewOrder = takeNewOrder();
        if (wasMovedByKey()) {
            m_army.regroup();
        }
        const bool hasRegrouped = updateEngagement();
        const bool isEngaged = m_ranks.phase == RanksPhase::Engaged;
        if (isEngaged) {
            frontLine().fight(m_plan.seeks != RanksPlan::Seeks::Nobody &&
                              m_context.stats().isHandToHand());
        } else {
            if (isNewOrder || hasRegrouped || m_context.isTurnEvery(0.3F)) {
                replan();
            }
            wheel(m_army);
            march(m_army, m_plan.hurries);
        }
        if (m_context.isTurnEvery(0.5F)) {
            m_army.table.evenOut(m_ranks.shape);
        }
        m_army.formation.middle = m_ranks.front;
        frontLine().layOutSlots(output.rankSlots, output.places);
        if (!isEngaged && m_context.isTurnEvery(1) && isDisordered(output.rankSlots)) {
            m_army.reform(m_ranks.files);
            frontLine().layOutSlots(output.rankSlots, output.places);
        }
    }

private:
    FrontLine frontLine() { return {m_context, m_ranks, m_army.table}; }

    /// Whether so many men are far from their slots that they would do better to change places.
    [[nodiscard]] bool isDisordered(std::span<const RankSlot> rankSlots) const {
        const float metres = 2.5F * m_army.layout.spacing.y;
        return m_army.shareOfMen([&](UnitNumber unit, glm::vec2 position) {
            return squaredLength(rankSlots[unit].position - position) > squared(metres);
        }) > 0.04F;
    }

    [[nodiscard]] bool wasMovedByKey() const {
        const CompiledTimeline& timeline = m_context.battle.timeline;
        const int frame = m_context.previous.number;
        return timeline.keyedFrames.contains(frame) &&
               m_army.shareOfMen([&](UnitNumber unit, glm::vec2 /*position*/) {
                   const Keyframe keyframe = timeline.keyframeOf(unit, frame);
                   return keyframe.frame == frame && keyframe.shift != glm::vec2(0);
               }) > 0.5F;
    }

    /// Returns whether there is an order that the army has not acted on before.
    bool takeNewOrder() {
        if (!m_command || m_ranks.orderSince == m_army.formation.since) {
            return false;
        }
        m_ranks.orderSince = m_army.formation.since;
        m_ranks.enemy.reset();
        m_ranks.wantedHeading = m_ranks.heading;
        m_ranks.awaitsShape = m_command->shape || m_command->frontage;
        return true;
    }

    /// An army that is to widen on a front marches there as it is, since it may have friends beside
    /// it.
    [[nodiscard]] bool isShapeDue() const {
        return m_ranks.awaitsShape && !m_army.isNarrowed() &&
               (!m_army.isOnPath() || !m_army.finalFacing() ||
                m_army.filesOfOrder() <= m_ranks.files ||
                (isOnLastLeg(m_army.formation, *m_command) &&
                 glm::distance(m_ranks.front, m_command->path.back()) < metresToDeploy));
    }

    /// Halts the army when it comes to grips, and forms it up again once it is free. Returns
    /// whether it has done the latter.
    bool updateEngagement() {
        const int step = m_context.step();
        const int fighting = m_context.own().fighting;
        m_ranks.foughtOn = fighting > 0 ? step : m_ranks.foughtOn;
        const bool fights = m_plan.fights || !m_army.isOnPath();
        const bool isFree =
            !fights || m_context.battle.secondsIn(step - m_ranks.foughtOn) > secondsToDisengage;
        if (m_ranks.phase == RanksPhase::Unformed ||
            (m_ranks.phase == RanksPhase::Engaged && isFree)) {
            m_army.regroup();
            m_ranks.enter(RanksPhase::Standing, step);
            return true;
        }
        if (fights && fighting >= std::min(3, m_army.table.men())) {
            m_ranks.enter(RanksPhase::Engaged, step);
            m_ranks.velocity = {};
            m_ranks.wheelRate = 0;
            m_ranks.steerPoint.reset();
        }
        return false;
    }

    /// Decides where the front goes and how it faces, until the army next plans.
    void replan() {
        if (isShapeDue()) {
            m_army.takeShape();
        } else if (!m_ranks.claim && m_army.fullFiles() > m_ranks.files + m_ranks.files / 4) {
            m_army.reform(m_army.fullFiles()); // A factory has added men.
        }
        const Approach approach =
            m_army.isOnPath() ? approachWaypoint() : withinReach(approachEnemy());
        const std::vector<glm::vec2> way = approach.goal && !m_army.navGrid().isOpen()
                                               ? traceWay(m_army.flowFields, m_army.wayStart(),
                                                          *approach.goal, metresToLookAhead(m_army))
                                               : std::vector<glm::vec2>();
        updateGapClaim(m_army, approach.goal, way);
        if (!approach.goal) {
            halt(approach.heading);
        } else if (m_army.isNarrowed()) {
            steer(pointThroughGap(m_army, *approach.goal), *approach.goal,
                  headingOf(m_ranks.claim->gap.axes.forward));
        } else if (waitsAtGap(m_army)) {
            const std::optional<glm::vec2> place = placeInQueue(m_army);
            steer(place, place.value_or(m_ranks.front), {});
        } else {
            steerInTheOpen(approach, way.empty()
                                         ? *approach.goal
                                         : steerPointOn(m_army.navGrid(), way, *approach.goal));
        }
    }

    /// An army that is cut off from its goal comes up to whatever is in the way, and halts there.
    [[nodiscard]] Approach withinReach(const Approach& approach) const {
        if (!approach.goal) {
            return approach;
        }
        const glm::vec2 goal =
            reachableTowards(m_army.navGrid(), m_army.wayStart(), *approach.goal);
        return goal == *approach.goal || glm::distance(goal, m_army.wayStart()) > 2
                   ? Approach{goal, approach.heading}
                   : Approach{std::nullopt, approach.heading};
    }

    void halt(std::optional<float> heading) {
        const std::optional<glm::vec2> room = placeClearOfFriends(m_context, m_ranks);
        m_ranks.steerPoint =
            room && m_army.navGrid().isClear(m_ranks.front, *room) ? room : std::nullopt;
        m_ranks.metresToGo = 0;
        m_ranks.wantedHeading = heading.value_or(m_ranks.heading);
        m_ranks.enter(RanksPhase::Standing, m_context.step());
    }

    /// `next` is the goal itself, or a point on the way round an obstacle.
    void steerInTheOpen(const Approach& approach, glm::vec2 next) {
        const glm::vec2 goal = *approach.goal;
        const std::optional<glm::vec2> beside =
            m_ranks.claim || m_army.navGrid().isOpen()
                ? std::nullopt
                : pointBesideObstacle(m_army.navGrid(), m_ranks.front, goal, m_army.width());
        if (beside) {
            steer(beside, goal, headingOf(goal - m_ranks.front));
        } else if (next != goal) {
            steer(next, goal, {});
        } else if (!m_ranks.enemy) {
            steer(wayRoundFriends(m_context, m_ranks, goal), goal, approach.heading);
        } else {
            const std::optional<glm::vec2> point = keepClearOfFriends(m_context, m_ranks, goal);
            steer(point, goal, approach.heading,
                  point && m_context.stats().isHandToHand() &&
                      glm::distance(m_ranks.front, *point) <
                          secondsOfCharge * m_army.table.slowest());
        }
    }

    /// Without a point, the army waits. Without a heading, it faces along its way, unless that is
    /// short.
    void steer(std::optional<glm::vec2> point, glm::vec2 goal, std::optional<float> heading,
               bool charges = false) {
        m_ranks.steerPoint = point;
        if (!point) {
            m_ranks.wantedHeading = m_ranks.heading;
            m_ranks.enter(RanksPhase::Waiting, m_context.step());
            return;
        }
        const glm::vec2 way = *point - m_ranks.front;
        m_ranks.metresToGo = glm::distance(*point, goal);
        // An army steps back to a place within its own depth, which would be behind it either way
        // round.
        const float least =
            glm::dot(way, directionOf(m_ranks.heading)) < 0 ? 4 + 2 * m_army.meanDepth() : 4;
        m_ranks.wantedHeading = heading.value_or(
            glm::length(way) + m_ranks.metresToGo > least ? headingOf(way) : m_ranks.wantedHeading);
        m_ranks.enter(charges ? RanksPhase::Charging : RanksPhase::Marching, m_context.step());
    }

    Approach approachWaypoint() {
        FormationState& formation = m_army.formation;
        const glm::vec2 goal = m_command->path[formation.leg];
        const bool stopsThere = isOnLastLeg(formation, *m_command);
        const float distance = glm::distance(m_ranks.front, goal);
        if (distance < (stopsThere ? 0.3F : 4)) {
            formation.isDone = stopsThere;
            ++formation.leg;
            return m_army.isOnPath() ? Approach{m_command->path[formation.leg]} : approachEnemy();
        }
        const std::optional<float> facing = stopsThere ? m_army.finalFacing() : std::nullopt;
        const bool squaresUp =
            facing && m_context.stats().halfAxis == 0 && distance < 15 + 1.5F * m_army.width() &&
            std::abs(wrapDegrees(*facing - headingOf(goal - m_ranks.front))) < 100;
        return {goal, squaresUp || distance < 4 ? facing : std::nullopt};
    }

    Approach approachEnemy() {
        chooseEnemy();
        const Stats& stats = m_context.stats();
        m_ranks.rams =
            m_ranks.enemy && stats.outweighs(m_context.battle.statsOfArmy(*m_ranks.enemy));
        if (m_ranks.enemy && m_plan.seeks != RanksPlan::Seeks::Nobody) {
            return stats.isHandToHand()
                       ? approachToFight(m_context, m_ranks, *m_ranks.enemy, m_army.width() / 2)
                       : approachToShoot(m_context, m_ranks, *m_ranks.enemy,
                                         m_command && m_command->holdsFire);
        }
        if (m_command && m_command->area) {
            return approachWithinRange(m_context, m_ranks, m_command->area->centre);
        }
        if (m_plan.marchesAhead && !m_army.formation.hasMetEnemy) {
            const glm::vec2 end = endOfAdvance();
            return {glm::distance(end, m_ranks.front) > 2 ? std::optional(end) : std::nullopt};
        }
        return {std::nullopt, m_army.finalFacing()};
    }

    [[nodiscard]] glm::vec2 directionOfAdvance() const {
        return directionOf(m_command && m_command->heading ? *m_command->heading
                                                           : m_context.army().heading);
    }

    [[nodiscard]] glm::vec2 endOfAdvance() const {
        return m_army.navGrid().farthestAlong(m_army.wayStart(), directionOfAdvance());
    }

    /// Whether the army has advanced to deep water, or has since turned towards an enemy.
    [[nodiscard]] bool seeksFord() const {
        const Heightfield& ground = m_context.battle.ground;
        if (!ground.hasWater()) {
            return false;
        }
        if (m_ranks.enemy) {
            return true;
        }
        const glm::vec2 end = endOfAdvance();
        return glm::distance(end, m_ranks.front) < 4 &&
               ground.waterDepthAt(ground.clamp(end + 2.0F * directionOfAdvance())) > 0;
    }

    /// An army that stays where it is has an enemy only to shoot at.
    void chooseEnemy() {
        if (m_command && m_command->target && isWorthAttacking(m_context, *m_command->target)) {
            m_ranks.enemy = m_command->target;
        } else if ((m_command && m_command->area) ||
                   (m_plan.seeks == RanksPlan::Seeks::Nobody && m_context.stats().isHandToHand())) {
            m_ranks.enemy.reset();
        } else {
            const bool pursues =
                *m_context.stats().pursue &&
                (m_plan.seeks == RanksPlan::Seeks::AnyEnemy ||
                 (m_plan.marchesAhead && (m_army.formation.hasMetEnemy || seeksFord())));
            m_ranks.enemy = chooseEnemyArmy(m_context, m_army.navGrid(), m_ranks.enemy,
                                            pursues ? std::numeric_limits<float>::max()
                                                    : m_context.own().keyed.sight);
        }
    }

    RankedArmy& m_army;
    const ArmyContext& m_context;
    const RanksPlan& m_plan;
    RanksState& m_ranks;
    const Command* m_command;
};

} // namespace

void moveRanks(const ArmyContext& context, const Navigation& navigation,
               const std::optional<RanksPlan>& plan, const RanksOutput& output) {
    std::ranges::fill(output.places.subspan(context.army().firstUnit, context.army().count),
                      RankPlace());
    if (plan && context.own().alive > 0) {
        if (RankedArmy army(context, navigation, output.formation, output.ranks);
            army.table.men() > 0) {
            RanksMover(army, *plan).move(output);
            return;
        }
    }
    output.ranks.enter(RanksPhase::Unformed, context.step());
    output.ranks.claim.reset();
}

} // namespace sandtable
