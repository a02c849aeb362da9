#include "model/simulation/conduct.h"

#include "model/core/heading.h"

#include <glm/gtc/type_precision.hpp>

#include <cmath>
#include <limits>

namespace sandtable {
namespace {

/// Bodies count as close within this multiple of their two radii together.
constexpr float closeness = 1.5F;

/// Pushes are summed in whole parts of a metre this small, so that their order does not matter.
constexpr float pushesPerMetre = 1 << 16;

// Jostling makes an aim waver, and queuing means edging round the man ahead over and over. Without
// these degrees of slack, a crowd shivers.
constexpr float slackWhenEngaged = 3;
constexpr float slackWhenBlocked = 45;

float squared(float value) {
    return value * value;
}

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
          m_stats(m_battle.armyOf(m_unit).stats), m_ways(*m_battle.armyOf(m_unit).ways),
          m_step(input.previous.number + 1) {}

    void act() {
        const bool retargets =
            m_step == 1 || (m_step + m_battle.placeOf(m_unit)) % m_stats.retargetSteps == 0;
        const UnitNumber target = m_next.target[m_unit] = chooseTarget(retargets);
        const Experience experience = m_next.experience[m_unit] = gainExperience(target);
        const bool pursues = target == noUnit && m_stats.pursue && experience != Experience::None;
        const UnitNumber quarry = m_next.quarry[m_unit] =
            pursues ? chooseQuarry(retargets) : noUnit;
        const bool hasWon = experience == Experience::HadTarget && !m_index.hasEnemyOf(m_self.side);

        const UnitNumber enemy = target != noUnit ? target : quarry;
        const bool attacks = isInRange(target);
        Course course{hasWon ? m_self.heading : aimAt(enemy)};
        if (!m_ways.passage.isOpen() && !m_stats.isStatic && !hasWon && !attacks) {
            course = findCourse(enemy, course.heading, retargets);
        }
        float aim = course.heading;
        const glm::vec2 aimDirection = directionOf(aim);
        const Surroundings around =
            m_stats.isStatic ? Surroundings() : lookAround(aim, aimDirection);
        const bool stands = m_stats.isStatic || hasWon || around.isBlocked || course.isBarred ||
                            (target == noUnit && leadsOffTerrain(aimDirection));
        const UnitState state = attacks  ? UnitState::Attack
                                : stands ? UnitState::Idle
                                         : UnitState::Run;
        if (state == UnitState::Run) {
            aim += sidestep(aim, aimDirection, around);
        }
        const bool isEngaged = enemy != noUnit || course.isDetour;
        const float heading =
            turnTowards(aim, around.isBlocked && state == UnitState::Idle ? slackWhenBlocked
                             : isEngaged                                  ? slackWhenEngaged
                                                                          : 0);
        m_next.state[m_unit] = state;
        m_next.heading[m_unit] = heading;
        move(state == UnitState::Run ? directionOf(heading) : glm::vec2(0), around.push);
    }

private:
    [[nodiscard]] float squaredDistanceTo(UnitNumber other) const {
        return squaredLength(m_was.position[other] - m_self.position);
    }

    [[nodiscard]] bool lives(UnitNumber other) const {
        return other != noUnit && m_was.isAlive(other);
    }

    /// The nearest enemy within the limit. A living earlier choice narrows the search.
    [[nodiscard]] UnitNumber nearestEnemy(float squaredLimit, UnitNumber earlier) const {
        const float limit =
            lives(earlier) ? std::min(squaredLimit, squaredDistanceTo(earlier)) : squaredLimit;
        const Body* enemy = m_index.nearestEnemy(m_self, {limit}).body;
        return enemy ? enemy->unit : noUnit;
    }

    [[nodiscard]] UnitNumber chooseTarget(bool retargets) const {
        const UnitNumber target = m_was.target[m_unit];
        const float sight = squared(m_stats.sight);
        const bool isLost =
            target != noUnit && (!lives(target) || squaredDistanceTo(target) > sight);
        return retargets || isLost ? nearestEnemy(sight, target) : target;
    }

    [[nodiscard]] UnitNumber chooseQuarry(bool retargets) const {
        const UnitNumber quarry = m_was.quarry[m_unit];
        return retargets || !lives(quarry) ? nearestEnemy(std::numeric_limits<float>::max(), quarry)
                                           : quarry;
    }

    [[nodiscard]] Experience gainExperience(UnitNumber target) const {
        if (target != noUnit) {
            return Experience::HadTarget;
        }
        const bool hasMarchedToEdge =
            m_was.experience[m_unit] == Experience::None &&
            std::max(std::abs(m_self.position.x), std::abs(m_self.position.y)) >=
                m_battle.ground.halfSize();
        return hasMarchedToEdge ? Experience::ReachedEdge : m_was.experience[m_unit];
    }

    [[nodiscard]] float aimAt(UnitNumber enemy) const {
        if (enemy == noUnit) {
            return m_battle.roster.start[m_unit].heading;
        }
        const glm::vec2 offset = m_was.position[enemy] - m_self.position;
        return offset == glm::vec2(0) ? m_self.heading : headingOf(offset);
    }

    /// A route chosen in this step is followed from the next, once its field has been fetched.
    Course findCourse(UnitNumber enemy, float straight, bool retargets) {
        const Passage& passage = m_ways.passage;
        const glm::vec2 position = m_self.position;
        const Cell route = m_was.route[m_unit];
        const auto detour =
            route == noCell ? std::nullopt : m_routes.headingAlong(m_ways, route, position);
        // As with a body in the way, an idle unit waits for more room than it took to stop it.
        const float reach =
            (m_self.radius + 0.3F) * (m_self.state == UnitState::Idle ? 2.0F : 1.0F);
        const bool meetsObstacle =
            !detour && !passage.allows(position + directionOf(straight) * reach);
        if (retargets || meetsObstacle) {
            m_next.route[m_unit] =
                enemy != noUnit ? routeTo(passage, position, m_was.position[enemy])
                                : routeOfMarch(passage, position, m_battle.roster.start[m_unit],
                                               detour ? route : noCell);
        }
        const bool isBarred =
            meetsObstacle && m_next.route[m_unit] == noCell &&
            (enemy == noUnit || !passage.connects(position, m_was.position[enemy]));
        if (isBarred && m_next.experience[m_unit] == Experience::None) {
            m_next.experience[m_unit] = Experience::ReachedEdge;
        }
        return {detour.value_or(straight), detour.has_value(), isBarred};
    }

    [[nodiscard]] bool isInRange(UnitNumber target) const {
        return target != noUnit &&
               squaredDistanceTo(target) <=
                   squared(std::max(m_stats.range,
                                    closeness * (m_self.radius + m_battle.radiusOf(target))));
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
        Surroundings around{.nearestFriend = {squared(m_stats.sight / 3)}};
        const auto visit = [&](const Body& other) {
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

    [[nodiscard]] bool canBlock(const Body& other, float aim) const {
        return m_step > 1 && !other.isStatic &&
               (other.state == UnitState::Attack ||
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
        if (!other || nearest.squaredDistance >= squared(m_stats.sight / 3) ||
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

    void move(glm::vec2 forward, glm::i64vec2 summedPush) {
        glm::vec2 push = glm::vec2(summedPush) / pushesPerMetre;
        const float mostPush = 10 * m_self.radius * m_battle.stepSeconds;
        if (squaredLength(push) > squared(mostPush)) {
            push *= mostPush / std::sqrt(squaredLength(push));
        }
        const glm::vec2 stride = forward * (m_battle.roster.speed[m_unit] * m_battle.stepSeconds);
        if (stride + push != glm::vec2(0)) {
            const glm::vec2 wanted = m_battle.ground.clamp(m_self.position + stride + push);
            m_next.position[m_unit] =
                m_ways.passage.isOpen() ? wanted : m_ways.passage.slide(m_self.position, wanted);
            m_next.y[m_unit] = m_battle.ground.heightAt(m_next.position[m_unit]);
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
};

} // namespace

void conduct(const StepInput& input, const Body& self, Units& next) {
    Soldier(input, self, next).act();
}

} // namespace sandtable
