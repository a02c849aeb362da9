#include "model/simulation/conduct.h"

#include "model/simulation/aim.h"
#include "model/simulation/intent.h"

#include <glm/gtc/type_precision.hpp>

#include <cmath>

namespace sandtable {
namespace {

using Action = Intent::Action;

/// Pushes are summed in whole parts of a metre this small, so that their order does not matter.
constexpr float pushesPerMetre = 1 << 16;

// Jostling makes an aim waver, and queuing means edging round the man ahead over and over. Without
// these degrees of slack, a crowd shivers.
constexpr float slackWhenEngaged = 3;
constexpr float slackWhenBlocked = 45;

bool isWithin45Degrees(glm::vec2 offset, glm::vec2 direction) {
    const float ahead = offset.x * direction.x + offset.y * direction.y;
    return ahead >= 0 && 2 * squared(ahead) >= squaredLength(offset);
}

bool isWithin90Degrees(float heading, float other) {
    return std::abs(wrapDegrees(heading - other)) <= 90;
}

/// What a unit learns from the bodies next to it.
struct Surroundings {
    glm::i64vec2 push{0};
    bool isBlocked = false;
    Nearest nearestFriend; ///< Has no body if no friend is next to it.
};

/// The way that a unit takes towards what it wants.
struct Course {
    float heading = 0;
    bool isDetour = false;
    bool isBarred = false; ///< An obstacle stands before it, with no way round.
};

class Soldier {
public:
    Soldier(const StepInput& input, const Body& self, Units& next)
        : m_battle(input.battle), m_index(input.index), m_routes(input.routes),
          m_was(input.previous.units), m_next(next), m_self(self), m_unit(self.unit),
          m_stats(m_battle.armyOf(m_unit).stats), m_ways(input.ways.of(m_unit, self.altitude)),
          m_step(input.step()), m_directions(m_battle.directionsOf(m_unit, m_step)),
          m_intent(intend(input, self, next)) {}

    void act() {
        const bool goes = m_intent.action == Action::Go;
        if (!goes || m_ways.passage.isOpen()) {
            m_next.route[m_unit] = noCell;
        }
        const Course course =
            goes && !m_ways.passage.isOpen() ? findCourse() : Course{m_intent.heading};
        float aim = course.heading;
        const glm::vec2 aimDirection = directionOf(aim);
        const Surroundings around =
            m_self.isStatic ? Surroundings() : lookAround(aim, aimDirection);
        const bool isHeldUp =
            around.isBlocked || course.isBarred ||
            ((!m_intent.hasTarget || m_intent.firesOnTheMove) && leadsOffTerrain(aimDirection));
        const bool runs = goes && (!isHeldUp || m_directions.state == UnitState::Run);
        const UnitState state = m_intent.action == Action::Attack || m_intent.firesOnTheMove
                                    ? UnitState::Attack
                                : runs ? UnitState::Run
                                       : UnitState::Idle;
        if (runs) {
            aim += sidestep(aim, aimDirection, around);
        }
        const bool isEngaged = m_intent.goal || course.isDetour;
        const float heading =
            turnTowards(aim, around.isBlocked && state == UnitState::Idle ? slackWhenBlocked
                             : isEngaged                                  ? slackWhenEngaged
                                                                          : 0);
        m_next.state[m_unit] = state;
        m_next.heading[m_unit] = heading;
        move(heading, runs ? m_intent.speed : 0, around.push);
        if (m_stats.turretPerStep > 0) {
            turnTurret(heading);
        }
    }

private:
    /// A route chosen in this step is followed from the next, once its field has been fetched.
    Course findCourse() {
        const float straight = m_intent.heading;
        const Passage& passage = m_ways.passage;
        const glm::vec2 position = m_self.position;
        const Cell route = m_was.route[m_unit];
        const auto detour =
            route == noCell ? std::nullopt : m_routes.headingAlong(m_ways, route, position);
        // As with a body in the way, an idle unit waits for more room than it took to stop it.
        const float reach = (std::max(m_self.radius - m_ways.mobility.berth, 0.0F) + 0.3F) *
                            (m_self.state == UnitState::Idle ? 2.0F : 1.0F);
        const bool meetsObstacle =
            !detour && !passage.allows(position + directionOf(straight) * reach);
        if (m_intent.retargets || meetsObstacle) {
            m_next.route[m_unit] = chooseRoute(detour ? route : noCell);
        }
        const bool isBarred = meetsObstacle && m_next.route[m_unit] == noCell &&
                              (!m_intent.goal || !passage.connects(position, *m_intent.goal));
        if (isBarred && m_next.experience[m_unit] == Experience::None) {
            m_next.experience[m_unit] = Experience::ReachedEnd;
        }
        return {detour.value_or(straight), detour.has_value(), isBarred};
    }

    [[nodiscard]] Cell chooseRoute(Cell routeSoFar) const {
        const Passage& passage = m_ways.passage;
        const glm::vec2 position = m_self.position;
        if (!m_intent.goal) {
            const Spot& start = m_battle.roster.start[m_unit];
            const bool keepsItsLine = m_intent.heading == start.heading;
            return routeOfMarch(passage, position,
                                keepsItsLine ? start : Spot{position, m_intent.heading},
                                routeSoFar);
        }
        // A goal on the move would need one flow field after another, where its beacon needs one.
        const Cell route = routeTo(passage, position, *m_intent.goal);
        return route != noCell && m_intent.beacon && passage.connects(position, *m_intent.beacon)
                   ? passage.cellOf(*m_intent.beacon)
                   : route;
    }

    [[nodiscard]] bool leadsOffTerrain(glm::vec2 direction) const {
        const auto leadsOff = [edge = m_battle.ground.halfSize()](float position, float towards) {
            return std::abs(position) >= edge && position * towards > 0;
        };
        return leadsOff(m_self.position.x, direction.x) || leadsOff(m_self.position.y, direction.y);
    }

    [[nodiscard]] Surroundings lookAround(float aim, glm::vec2 aimDirection) const {
        // An idle unit waits for more room than it took to stop it, or it would stop and start.
        const float room = m_self.state == UnitState::Idle ? closeness : 1;
        Surroundings around{.nearestFriend = {squared(m_directions.sight / 3)}};
        const auto visit = [&](const Body& other) {
            if (!isLevelWith(other)) {
                return;
            }
            const glm::vec2 offset = other.position - m_self.position;
            const float distance2 = squaredLength(offset);
            const float radii = m_self.radius + other.radius;
            if (other.side == m_self.side) {
                around.nearestFriend.consider(other, distance2);
            }
            if (distance2 < squared(radii)) {
                around.push += pushFrom(other, offset, std::sqrt(distance2));
            }
            if (distance2 < squared(room * radii) && canBlock(other, aim)) {
                around.isBlocked = around.isBlocked || isWithin45Degrees(offset, aimDirection);
            }
        };
        m_index.forEachNear(m_self, room * (m_self.radius + m_index.largestRadius()), visit);
        return around;
    }

    /// Whether neither flies clear over the other's head.
    [[nodiscard]] bool isLevelWith(const Body& other) const {
        const float rise = other.altitude - m_self.altitude;
        return rise == 0 || std::abs(rise) < m_battle.heightOf(rise > 0 ? m_unit : other.unit);
    }

    [[nodiscard]] bool canBlock(const Body& other, float aim) const {
        const bool makesWay =
            m_intent.pushesThrough && other.side == m_self.side &&
            m_battle.armyOf(other.unit).company != m_battle.armyOf(m_unit).company;
        return m_step > 1 && !other.isStatic && !makesWay &&
               ((other.state == UnitState::Attack && m_was.speed[other.unit] == 0 &&
                 !m_intent.withdraws) ||
                (other.state == UnitState::Idle && isWithin90Degrees(other.heading, aim)));
    }

    [[nodiscard]] glm::i64vec2 pushFrom(const Body& other, glm::vec2 offset, float distance) const {
        const float overlap = m_self.radius + other.radius - distance;
        const glm::vec2 away = distance > 0 ? -offset / distance : awayFromCoincident(other.unit);
        return away * overlap * (other.isStatic ? 1.0F : 0.5F) * pushesPerMetre;
    }

    /// Both units draw the same line, and leave along it in opposite directions.
    [[nodiscard]] glm::vec2 awayFromCoincident(UnitNumber other) const {
        const Dice dice = m_battle.diceOf(std::min(m_unit, other), Purpose::Push)
                              .with(m_battle.placeOf(std::max(m_unit, other)))
                              .with(m_step);
        return directionOf(360 * dice.share()) * (m_unit < other ? 1.0F : -1.0F);
    }

    /// The degrees by which the aim turns away from the nearest friend.
    [[nodiscard]] float sidestep(float aim, glm::vec2 aimDirection,
                                 const Surroundings& around) const {
        if (m_stats.sidestep == 0) {
            return 0;
        }
        const Nearest nearest = around.nearestFriend.body
                                    ? around.nearestFriend
                                    : m_index.nearestFriend(m_self, around.nearestFriend);
        const Body* other = nearest.body;
        if (!other || nearest.squaredDistance >= squared(m_directions.sight / 3) ||
            !isLevelWith(*other) ||
            (other->state == UnitState::Run && isWithin90Degrees(other->heading, aim))) {
            return 0;
        }
        const glm::vec2 offset = other->position - m_self.position;
        if (!isWithin45Degrees(offset, aimDirection)) {
            return 0;
        }
        const float distance = std::sqrt(nearest.squaredDistance);
        const float degrees = m_stats.sidestep < 90 * distance ? m_stats.sidestep / distance : 90;
        const float towardsFriend = offset.x * aimDirection.y - offset.y * aimDirection.x;
        const float side = towardsFriend != 0
                               ? towardsFriend
                               : m_battle.diceOf(m_unit, Purpose::Sidestep).signedShare();
        return side > 0 ? -degrees : degrees;
    }

    /// It does not turn back against its last turn for less than `slack` degrees.
    float turnTowards(float aim, float slack) {
        const float turn = wrapDegrees(aim - m_self.heading);
        const std::int8_t way = turn > 0 ? 1 : -1;
        if (turn == 0 || (way == -m_was.lastTurn[m_unit] && std::abs(turn) < slack)) {
            return m_self.heading;
        }
        m_next.lastTurn[m_unit] = way;
        return wrapDegrees(std::abs(turn) <= m_stats.turnPerStep
                               ? aim
                               : m_self.heading + std::copysign(m_stats.turnPerStep, turn));
    }

    /// It holds its bearing while the body turns under it, and comes back ahead without an aim.
    void turnTurret(float heading) {
        const std::optional<glm::vec3> aim = aimOf(m_battle, m_next, m_was, m_unit);
        float& turret = m_next.gear[m_unit].turret;
        turret = aim ? wrapDegrees(turret + m_self.heading - heading) : turret;
        const float wanted = aim ? headingOf(onGround(*aim) - m_self.position) - heading : 0;
        turret = wrapDegrees(turret + std::clamp(wrapDegrees(wanted - turret),
                                                 -m_stats.turretPerStep, m_stats.turretPerStep));
    }

    void move(float heading, float speed, glm::i64vec2 summedPush) {
        glm::vec2 push = glm::vec2(summedPush) / pushesPerMetre;
        const float mostPush = 10 * m_self.radius * m_battle.stepSeconds;
        if (squaredLength(push) > squared(mostPush)) {
            push *= mostPush / std::sqrt(squaredLength(push));
        }
        const float length = speed * m_battle.stepSeconds;
        const glm::vec2 stride = length > 0 ? directionOf(heading) * length : glm::vec2(0);
        m_next.speed[m_unit] = speed;
        m_next.distance[m_unit] += length;
        if (stride + push != glm::vec2(0)) {
            const glm::vec2 wanted = m_battle.ground.clamp(m_self.position + stride + push);
            m_next.position[m_unit] =
                m_ways.passage.isOpen() ? wanted : m_ways.passage.slide(m_self.position, wanted);
        }
    }

    const Battle& m_battle;
    const BodyIndex& m_index;
    const Routes& m_routes;
    const Units& m_was;
    Units& m_next;
    const Body& m_self;
    UnitNumber m_unit;
    const Stats& m_stats;
    const Wayfinder& m_ways;
    int m_step;
    const Directions& m_directions;
    Intent m_intent;
};

} // namespace

void conduct(const StepInput& input, const Body& self, Units& next) {
    Soldier(input, self, next).act();
}

} // namespace sandtable
