#include "model/simulation/locomotion/planning.h"

#include "model/battle/body_points.h"
#include "model/geometry/lanes.h"
#include "model/navigation/flow_field.h"
#include "model/navigation/nav_grid.h"
#include "model/platform/prefetch.h"
#include "model/simulation/command/decision.h"
#include "model/simulation/pathing/bypass.h"
#include "model/simulation/pathing/navigation.h"
#include "model/simulation/pathing/routes.h"
#include "model/simulation/shared/unit_blocks.h"

#include <cmath>

namespace sandtable {
namespace {

using Action = Intent::Action;

/// The direction that a unit takes towards what it wants, allowing for obstacles.
struct Course {
    float heading = 0;
    bool isDetour = false;
    bool isBarred = false; ///< An obstacle is just ahead, with no way round.
};

/// Turns one unit's `Intent` into its `Move`.
class Planner {
public:
    Planner(const StepInput& input, const SpatialEntry& self, const Intent& intent, Units& next)
        : m_battle(input.battle), m_routes(input.routes), m_bypasses(input.bypasses),
          m_previous(input.previous.units), m_next(next), m_self(self), m_unit(self.unit),
          m_flowFields(input.navigation.of(m_unit, self.altitude)),
          m_keyed(m_battle.keyedPropertiesOf(m_unit, input.step())), m_intent(intent),
          m_step(input.step()) {}

    /// `ahead` is the unit vector along the intent's heading. It is not set if the ground is open.
    void plan(glm::vec2 ahead, float bearing, Move& move) {
        const bool goes = m_intent.action == Action::Go;
        if (!goes || m_flowFields.navGrid.isOpen()) {
            m_next.route[m_unit] = noCell;
        }
        Course course =
            goes && !m_flowFields.navGrid.isOpen() ? findCourse(ahead) : Course{m_intent.heading};
        if (bypassMode() == BypassMode::Round && goes) {
            course = courseRoundFriends(course);
        }
        const bool isHeldUp =
            course.isBarred ||
            ((!m_intent.hasTarget || m_intent.firesOnTheMove) && leadsOffTerrain(course.heading));
        const bool mustRun = m_keyed.state == UnitState::Run;
        move = {.heading = course.heading,
                .bearing = bearing,
                .speed =
                    speedInTurn(course) * (m_battle.world.variesPace && goes && m_self.altitude == 0
                                               ? m_battle.world.paceAt(m_self.position)
                                               : 1),
                .sidestep = bypassMode() == BypassMode::Straight
                                ? toFloat(m_battle.batchOf(m_unit).stats.sidestep)
                                : 0,
                .sight = m_keyed.sight,
                .runs = goes && (!isHeldUp || mustRun),
                .mustRun = mustRun,
                .attacks = m_intent.action == Action::Attack || m_intent.firesOnTheMove,
                .hasBearing = m_intent.hasTarget,
                .standsOnItsAim = isZero(m_intent.toAim),
                .isEngaged = m_intent.goal || course.isDetour,
                .withdraws = m_intent.withdraws,
                .pushesThrough = m_intent.pushesThrough,
                .passesStaticFriends = bypassMode() == BypassMode::Through};
    }

    /// Adds what only units with inertia need, of this unit and of its neighbours.
    void describeBody(Move& move, Body& body) const {
        const UnitBatch& batch = m_battle.batchOf(m_unit);
        const Stats& stats = batch.stats;
        const Motion& motion = m_previous.motion[m_unit];
        move.hasInertia = stats.hasInertia;
        move.keepsStep = m_intent.keepsStep;
        move.isInPlace = m_intent.isInPlace;
        move.rams = m_intent.rams;
        move.spreadsOut = m_intent.spreadsOut;
        body = {.velocity = stats.hasInertia
                                ? motion.velocity
                                : directionOf(m_self.heading) * m_previous.speed[m_unit],
                .halfAxis = halfAxisOf(m_battle, m_previous, m_unit),
                .mass = stats.mass.isSet() ? toFloat(stats.mass) : 0,
                .facing = m_intent.facing.value_or(move.bearing),
                .army = batch.army,
                .isDown = motion.isDownOn(m_step),
                .isBraced = *stats.brace && m_previous.speed[m_unit] < 1,
                .keepsFacing = m_intent.facing || m_intent.facesAim};
    }

private:
    /// Most battles have no static units, and skip the memory read.
    [[nodiscard]] BypassMode bypassMode() const {
        return m_bypasses.areNeeded() ? m_next.stall[m_unit].bypassMode : BypassMode::Straight;
    }

    Course courseRoundFriends(const Course& usual) {
        const Bypass bypass =
            m_self.altitude > 0
                ? Bypass{BypassMode::Through}
                : findBypass(m_bypasses.of(m_battle, m_unit, m_self.side), m_self.position,
                             m_intent.goal, m_intent.heading, !m_intent.chases);
        m_next.stall[m_unit].bypassMode = bypass.mode;
        return bypass.mode == BypassMode::Round
                   ? Course{bypass.heading.value_or(usual.heading), true, !bypass.heading}
                   : usual;
    }

    /// A fast unit that turns slowly can have its enemy inside its tightest circle, and never reach
    /// that enemy. Once it has run a whole circle, it slows down in every later turn that needs it.
    float speedInTurn(const Course& course) {
        const float perStep = m_battle.batchOf(m_unit).stats.turnPerStep;
        // A unit cannot circle out of range if its range is twice as wide as its tightest circle.
        if (4 * m_intent.speed * m_battle.stepSeconds <=
            m_keyed.range * perStep * radiansPerDegree) {
            return m_intent.speed;
        }
        StallState& stall = m_next.stall[m_unit];
        const float turn = wrapDegrees(course.heading - m_self.heading);
        const int turnsHard = int{m_intent.chases} & int{m_intent.action == Action::Go} &
                              int{m_self.isRunning} & int{std::abs(turn) > perStep};
        const int turnSign = turnsHard * (turn > 0 ? 1 : -1);
        const int steps = turnSign + stall.turningSteps * int{turnSign * stall.turningSteps > 0};
        stall.turningSteps = static_cast<std::int16_t>(steps);
        stall.brakesToTurn |= static_cast<float>(std::abs(steps)) * perStep >= 360;
        if (!stall.brakesToTurn || !m_intent.chases || std::abs(turn) <= perStep) {
            return m_intent.speed;
        }
        // Half the radius of the circle that leads through the goal.
        const float sine = directionOf(std::min(std::abs(turn), 90.0F)).x;
        const float radius = glm::length(m_intent.toGoal) / (4 * sine);
        return std::min(m_intent.speed, radius * perStep * radiansPerDegree / m_battle.stepSeconds);
    }

    /// A route chosen in this step is followed from the next, once its field has been fetched.
    Course findCourse(glm::vec2 ahead) {
        const float straight = m_intent.heading;
        const NavGrid& navGrid = m_flowFields.navGrid;
        const glm::vec2 position = m_self.position;
        const Cell route = m_previous.route[m_unit];
        const auto detour =
            route == noCell ? std::nullopt : m_routes.headingAlong(m_flowFields, route, position);
        // As with a body in the way, an idle unit waits for more room than it took to stop it.
        const float reach =
            (std::max(m_self.radius - m_flowFields.agent.agentRadius, 0.0F) + 0.3F) *
            select(m_self.state == UnitState::Idle, 2, 1);
        // How many cells round the unit are sure to be open.
        const float room = static_cast<float>(navGrid.clearance(navGrid.cellOf(position))) - 1.1F;
        const bool meetsObstacle = (int{!detour} & int{room * navGrid.cellSize() < reach} &
                                    int{!navGrid.allows(position + ahead * reach)}) != 0;
        bool isBarred = false;
        if (m_self.retargets || meetsObstacle) {
            const std::optional<glm::vec2> goal = goalInReach();
            m_next.route[m_unit] = chooseRoute(goal, detour ? route : noCell);
            isBarred = meetsObstacle && m_next.route[m_unit] == noCell &&
                       (!goal || !navGrid.connects(position, *goal));
        }
        if (isBarred && m_next.pursuit[m_unit] == PursuitState::None) {
            m_next.pursuit[m_unit] = PursuitState::ReachedEnd;
        }
        return {detour.value_or(straight), detour.has_value(), isBarred};
    }

    [[nodiscard]] std::optional<glm::vec2> goalInReach() const {
        return m_intent.goal && m_intent.mayStopShort
                   ? goalOutsideWalls(m_flowFields.navGrid, m_self.position, *m_intent.goal,
                                      m_intent.heading)
                   : m_intent.goal;
    }

    [[nodiscard]] Cell chooseRoute(std::optional<glm::vec2> goal, Cell routeSoFar) const {
        const NavGrid& navGrid = m_flowFields.navGrid;
        const glm::vec2 position = m_self.position;
        if (!goal) {
            const Spot& start = m_battle.constants.start[m_unit];
            const bool keepsItsLine = m_intent.heading == start.heading;
            return routeAlongHeading(navGrid, position,
                                     keepsItsLine ? start : Spot{position, m_intent.heading},
                                     routeSoFar);
        }
        // A moving goal would need one flow field after another, whereas `pathGoal` needs only one.
        const Cell route = routeTo(navGrid, position, *goal);
        return route != noCell && m_intent.pathGoal &&
                       navGrid.connects(position, *m_intent.pathGoal)
                   ? navGrid.cellOf(*m_intent.pathGoal)
                   : route;
    }

    [[nodiscard]] bool leadsOffTerrain(float heading) const {
        const float edge = m_battle.ground.halfSize();
        if (std::max(std::abs(m_self.position.x), std::abs(m_self.position.y)) < edge) {
            return false;
        }
        const auto leadsOff = [edge](float position, float towards) {
            return std::abs(position) >= edge && position * towards > 0;
        };
        const glm::vec2 direction = directionOf(heading);
        return leadsOff(m_self.position.x, direction.x) || leadsOff(m_self.position.y, direction.y);
    }

    const Battle& m_battle;
    const Routes& m_routes;
    const Bypasses& m_bypasses;
    const Units& m_previous;
    Units& m_next;
    const SpatialEntry& m_self;
    UnitNumber m_unit;
    const FlowFieldCache& m_flowFields;
    KeyedProperties m_keyed;
    const Intent& m_intent;
    int m_step;
};

/// Prefetches the scattered memory that planning a block will need.
void prefetchFor(const StepInput& input, UnitRange block, std::span<const Move> moves) {
    for (const UnitNumber unit : block) {
        // A missing unit or grid slot is replaced by the first, which avoids a branch.
        const UnitNumber target = std::max(0, input.previous.units.target[unit]);
        prefetch(moves.data() + std::max(0, input.grid.slotOf(unit)));
        prefetch(input.grid.entries().data() + std::max(0, input.grid.slotOf(target)));
    }
}

} // namespace

void planMoves(const StepInput& input, UnitRange units, std::span<Move> moves,
               std::span<Body> bodies, Units& next) {
    const bool isOpen = input.navigation.areAllOpen();
    PerLane<SpatialEntry> entries{};
    PerLane<Intent> intents{};
    PerLane<glm::vec2> toGoals{};
    PerLane<glm::vec2> toAims{};
    PerLane<glm::vec2> aheads{};
    forEachBlock(units, [&](UnitRange block) {
        prefetchFor(input, blockAfter(block, input.battle.unitCount()), moves);
        int living = 0;
        for (const UnitNumber unit : block) {
            if (input.previous.units.isAlive(unit)) {
                entries[living].fill(input.battle, input.previous, unit);
                decide(input, entries[living], next, intents[living]);
                ++living;
            }
        }
        std::ranges::transform(intents, toGoals.begin(), &Intent::toGoal);
        std::ranges::transform(intents, toAims.begin(), &Intent::toAim);
        PerLane<float> headings = headingOfEach(toGoals);
        const PerLane<float> bearings = headingOfEach(toAims);
        for (int lane = 0; lane < living; ++lane) {
            Intent& intent = intents[lane];
            headings[lane] = intent.heading =
                select(isZero(intent.toGoal), intent.heading, headings[lane]);
        }
        if (!isOpen) {
            aheads = directionOfEach(headings);
        }
        for (int lane = 0; lane < living; ++lane) {
            const GridSlot slot = input.grid.slotOf(entries[lane].unit);
            Planner planner(input, entries[lane], intents[lane], next);
            planner.plan(aheads[lane], bearings[lane], moves[slot]);
            if (!bodies.empty()) {
                planner.describeBody(moves[slot], bodies[slot]);
            }
        }
    });
}

} // namespace sandtable
