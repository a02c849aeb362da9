#include "model/simulation/avoidance/anticipation.h"

#include "model/geometry/capsule.h"
#include "model/simulation/avoidance/pushes.h"
#include "model/simulation/pathing/navigation.h"

namespace sandtable {
namespace {

/// The time that a walker keeps between himself and whoever is before him, in seconds.
constexpr float headwaySeconds = 0.5F;

/// Someone is before a unit if he is at most this many times their two radii off its line.
constexpr float laneWidth = 1.13F;

/// The furthest that a unit looks beyond its body, in metres. A runner therefore keeps less
/// headway.
constexpr float mostLookAhead = 2.2F;
constexpr float lookAheadInPlace = 0.7F;

constexpr float secondsToLookAhead = 1;
constexpr float secondsOfForesight = 2;
constexpr float skirmishersGap = 1.4F; ///< Metres between bodies.
constexpr float bracedMassFactor = 8;

/// Friends who meet at less than this many m/s only push each other.
constexpr float gentleBump = 2;

/// A neighbour, as one unit sees it.
struct Neighbour {
    const SpatialEntry& entry;
    const Body& body;
    glm::vec2 offset; ///< From the unit's axis to the neighbour's.
    float radii;
};

class Anticipation {
public:
    Anticipation(const StepInput& input, GridSlot slot, std::span<const Body> bodies, Move& move)
        : m_input(input), m_bodies(bodies), m_self(input.grid.entries()[slot]),
          m_body(bodies[slot]), m_move(move), m_areAllRound(input.battle.longestHalfAxis == 0),
          m_speed(move.runs ? move.speed : 0),
          m_ahead(m_speed > 0 ? directionOf(move.heading) : glm::vec2(0)),
          m_lookAhead(std::min(move.isInPlace ? lookAheadInPlace : mostLookAhead,
                               m_speed * secondsToLookAhead)),
          m_personalSpace(move.spreadsOut
                              ? skirmishersGap *
                                    (1 + 0.4F * input.battle.constants.stray[m_self.unit].x)
                              : 0) {}

    [[nodiscard]] float reach() const {
        return m_self.radius + glm::length(m_body.halfAxis) + m_input.grid.largestRadius() +
               m_input.battle.longestHalfAxis + m_lookAhead;
    }

    std::optional<KnockDown> resolve(std::span<GridSlot> candidates, Motion& motion) {
        const std::span<const GridSlot> neighbours =
            keepIf(candidates, [this](const Neighbour& other) {
                // Those who lie on the ground are stepped or ridden over.
                return int{!other.body.isDown} &
                       int{squaredLength(other.offset) <
                           squared(other.radii + (glm::dot(other.offset, m_ahead) < 0
                                                      ? m_lookAhead / 2
                                                      : m_lookAhead))} &
                       int{areLevel(m_input.battle, m_self, other.entry)};
            });
        forEachNeighbour(neighbours, [this](const Neighbour& other) {
            if (squaredLength(other.offset) < squared(other.radii)) {
                collide(other);
            }
            if (m_speed > 0 && minds(other)) {
                veerFrom(other);
            }
        });
        m_move.push = limitedTo(mostPushOf(m_self, m_input.battle), m_push.value());
        if (m_speed > 0) {
            keepHeadway(candidates.first(neighbours.size()));
        }
        const glm::vec2 impulse = limitedTo(m_hardest.first, m_enemyImpulse.value());
        motion.velocity +=
            impulse + limitedTo(glm::length(m_body.velocity) / 2, m_friendImpulse.value());
        const float speed = glm::length(impulse);
        return speed >= KnockDown::leastSpeed
                   ? std::optional(KnockDown{m_self.unit, m_hardest.second, speed})
                   : std::nullopt;
    }

private:
    [[nodiscard, gnu::always_inline]] Neighbour neighbourIn(GridSlot slot) const {
        const SpatialEntry& entry = m_input.grid.entries()[slot];
        const Body& body = m_bodies[slot];
        const glm::vec2 offset = entry.position - m_self.position;
        return {entry, body,
                m_areAllRound ? offset : offsetBetweenAxes(m_body.halfAxis, body.halfAxis, offset),
                m_self.radius + entry.radius};
    }

    template <class Visit>
    void forEachNeighbour(std::span<const GridSlot> neighbours, Visit visit) const {
        for (const GridSlot slot : neighbours) {
            visit(neighbourIn(slot));
        }
    }

    /// Moves those for whom `isKept` is 1 to the front, without a branch that a processor would
    /// have to predict. The others are lost.
    template <class IsKept>
    [[nodiscard]] std::span<const GridSlot> keepIf(std::span<GridSlot> list, IsKept isKept) const {
        std::size_t count = 0;
        for (const GridSlot slot : list) {
            list[count] = slot;
            count += isKept(neighbourIn(slot));
        }
        return list.first(count);
    }

    [[nodiscard]] bool isFriend(const Neighbour& other) const {
        return other.entry.side == m_self.side;
    }
    [[nodiscard]] bool isInStepWith(const Neighbour& other) const {
        return m_move.keepsStep && other.body.army == m_body.army;
    }

    /// Whether the unit tries to get round the neighbour. It goes straight at an enemy.
    [[nodiscard]] bool minds(const Neighbour& other) const {
        return isFriend(other) ? !(m_move.isInPlace && isInStepWith(other)) : m_move.withdraws;
    }

    /// The share of a push or an impact between the two that moves this unit.
    [[nodiscard]] float shareAgainst(const Neighbour& other, glm::vec2 towards) const {
        if (other.entry.isStatic) {
            return 1;
        }
        if (m_body.mass == 0 || other.body.mass == 0) {
            return 0.5F;
        }
        const auto massOf = [&](const Body& body, const SpatialEntry& entry, glm::vec2 to) {
            const bool isBraced = body.isBraced && !isFriend(other) &&
                                  glm::dot(directionOf(entry.heading), to) > 0.5F;
            return body.mass * (isBraced ? bracedMassFactor : 1);
        };
        const float theirs = massOf(other.body, other.entry, -towards);
        return theirs / (theirs + massOf(m_body, m_self, towards));
    }

    void collide(const Neighbour& other) {
        if (other.entry.isStatic && isFriend(other)) {
            m_move.touchesStaticFriend = true;
            if (m_move.passesStaticFriends) {
                return;
            }
        }
        const float distance = glm::length(other.offset);
        const glm::vec2 towards = distance > 0
                                      ? other.offset / distance
                                      : -awayFromCoincident(m_input, m_self.unit, other.entry.unit);
        const float share = shareAgainst(other, towards);
        m_push.add(-towards * (other.radii - distance) * share);
        // An impact is inelastic: it leaves the two with one speed along the line between them.
        const float closing = glm::dot(m_body.velocity - other.body.velocity, towards);
        if (m_body.mass == 0 || other.body.mass == 0) {
            return;
        }
        if (isFriend(other) && closing > gentleBump) {
            // Only he who runs into a friend is checked, so that friends never knock each other
            // down.
            m_friendImpulse.add(
                -towards * std::clamp(glm::dot(m_body.velocity, towards), 0.0F, closing) * share);
        } else if (!isFriend(other) && closing > 0) {
            m_enemyImpulse.add(-towards * closing * share);
            m_hardest = std::max(m_hardest, {closing, other.entry.unit});
        }
    }

    /// Adds the sideways speed that would just clear the neighbour by the time that they would
    /// meet.
    void veerFrom(const Neighbour& other) {
        if (m_move.spreadsOut) {
            const float distance = std::max(1e-6F, glm::length(other.offset));
            m_veer.add(
                other.offset *
                (-0.8F * std::max(0.0F, m_personalSpace + other.radii - distance) / distance));
        }
        const glm::vec2 closing = m_ahead * m_speed - other.body.velocity;
        const float seconds =
            glm::dot(other.offset, closing) / std::max(1e-6F, squaredLength(closing));
        const glm::vec2 miss = other.offset - closing * seconds;
        if ((int{seconds > 0} & int{seconds < secondsOfForesight} &
             int{squaredLength(miss) < squared(1.2F * other.radii)}) != 0) {
            const float shortfall = 1.2F * other.radii - glm::length(miss);
            // Two who meet head on both keep to their right.
            const glm::vec2 aside = squaredLength(miss) > squared(0.02F)
                                        ? -glm::normalize(miss)
                                        : glm::vec2(-m_ahead.y, m_ahead.x);
            const float share =
                std::min(1.0F, 1.5F * shareAgainst(other, unitOrZero(other.offset)));
            m_veer.add(aside * (share * shortfall / std::max(seconds, 0.3F)));
        }
    }

    /// The least speed at which the unit squeezes on past the neighbour. It queues behind an enemy,
    /// and behind one of its own army who is going its way.
    [[nodiscard]] float leastSpeedPast(const Neighbour& other, glm::vec2 direction) const {
        if (!isFriend(other)) {
            return m_move.rams ? m_speed : m_move.withdraws ? 0.3F * m_speed : 0;
        }
        if (isInStepWith(other)) {
            return m_move.isInPlace ? 0 : 0.2F * m_speed;
        }
        const bool isInSameQueue = other.body.army == m_body.army && !m_move.withdraws &&
                                   glm::dot(directionOf(other.entry.heading), direction) > 0;
        return other.entry.isStatic ? m_speed
               : isInSameQueue      ? 0
                               : (m_move.spreadsOut && !m_move.withdraws ? 0.1F : 0.3F) * m_speed;
    }

    /// People follow more closely through a short gap, beyond which they see room.
    [[nodiscard]] float headwayAlong(glm::vec2 direction) const {
        if (m_move.spreadsOut) {
            return 1.4F * headwaySeconds;
        }
        const NavGrid& navGrid = m_input.navigation.of(m_self.unit, m_self.altitude).navGrid;
        const auto roomAt = [&](float metres) {
            return static_cast<float>(
                       navGrid.clearance(navGrid.cellOf(m_self.position + direction * metres))) *
                   navGrid.cellSize();
        };
        const bool isInGap =
            !m_move.keepsStep && !navGrid.isOpen() && roomAt(0) <= 4 && roomAt(9) > roomAt(2);
        return std::min(headwaySeconds * (isInGap ? 0.6F : 1), m_lookAhead / m_speed);
    }

    void keepHeadway(std::span<GridSlot> neighbours) {
        const glm::vec2 veer = limitedTo(0.7F * m_speed, m_veer.value());
        const glm::vec2 direction = unitOrZero(m_ahead * m_speed + veer);
        const float headway = headwayAlong(direction);
        float speed = m_speed;
        const auto isInLane = [&](const Neighbour& other) {
            const glm::vec2 local = Axes{{}, direction}.toLocal(other.offset);
            return int{local.y > 0.5F * std::abs(local.x)} &
                   int{std::abs(local.x) < other.radii * (isInStepWith(other) ? 0.85F : laneWidth)};
        };
        forEachNeighbour(keepIf(neighbours, isInLane), [&](const Neighbour& other) {
            const float gap = std::max(0.0F, glm::length(other.offset) - 1.05F * other.radii -
                                                 (isFriend(other) ? 0.5F * m_personalSpace : 0));
            const float trust = isInStepWith(other) ? 1 : m_move.spreadsOut ? 0.5F : 0;
            const float theirs = trust * glm::dot(other.body.velocity, direction);
            speed = std::min(speed, std::max(gap / headway + std::max(0.0F, theirs),
                                             leastSpeedPast(other, direction)));
        });
        m_move.heading = veer == glm::vec2(0) ? m_move.heading : headingOf(direction);
        m_move.speed = m_move.mustRun ? m_speed : speed;
        const float stride = m_speed * m_input.battle.stepSeconds;
        m_move.isStalled = m_move.touchesStaticFriend &&
                           glm::dot(m_body.velocity * m_input.battle.stepSeconds + m_move.push,
                                    m_ahead) < stride / 4;
    }

    const StepInput& m_input;
    std::span<const Body> m_bodies;
    const SpatialEntry& m_self;
    const Body& m_body;
    Move& m_move;
    bool m_areAllRound;
    float m_speed;
    glm::vec2 m_ahead;
    float m_lookAhead;     ///< Metres beyond its body.
    float m_personalSpace; ///< Metres that it keeps between its body and a friend's.
    VectorSum m_push;
    VectorSum m_veer;
    VectorSum m_enemyImpulse;                          ///< The change of velocity from enemies.
    VectorSum m_friendImpulse;                         ///< The change of velocity from friends.
    std::pair<float, UnitNumber> m_hardest{0, noUnit}; ///< The highest closing speed, and whose.
};

} // namespace

std::optional<KnockDown> anticipate(const StepInput& input, GridSlot slot,
                                    std::span<const Body> bodies, Move& move, Motion& motion,
                                    GridSlotList& scratch) {
    const SpatialEntry& self = input.grid.entries()[slot];
    if (self.isStatic || bodies[slot].isDown) {
        return std::nullopt;
    }
    Anticipation anticipation(input, slot, bodies, move);
    scratch.count = 0;
    input.grid.addNeighbours(self, anticipation.reach(), false, scratch);
    return anticipation.resolve(std::span(scratch.entries).first(scratch.count), motion);
}

} // namespace sandtable
