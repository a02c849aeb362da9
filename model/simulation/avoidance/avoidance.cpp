#include "model/simulation/avoidance/avoidance.h"

#include "model/geometry/lanes.h"
#include "model/platform/prefetch.h"
#include "model/simulation/avoidance/pushes.h"
#include "model/simulation/spatial/nearest_search.h"

#include <cmath>

namespace sandtable {
namespace {

bool isWithin45Degrees(glm::vec2 offset, glm::vec2 direction) {
    const float ahead = offset.x * direction.x + offset.y * direction.y;
    return (int{ahead >= 0} & int{2 * squared(ahead) >= squaredLength(offset)}) != 0;
}

bool isWithin90Degrees(float heading, float other) {
    const float apart = std::abs(heading - other);
    return apart < 540 ? std::min(apart, std::abs(apart - 360)) <= 90
                       : std::abs(wrapDegrees(apart)) <= 90;
}

/// The multiple of the two radii within which a neighbour blocks the unit. An idle unit waits for
/// more room than it took to stop it, or it would stop and start.
float roomFor(const SpatialEntry& entry) {
    return entry.state == UnitState::Idle ? contactFactor : 1;
}

float reachOf(const SpatialEntry& entry, const SpatialGrid& grid) {
    return roomFor(entry) * (entry.radius + grid.largestRadius());
}

/// Adjusts one unit's move for its neighbours.
class AvoidanceSolver {
public:
    AvoidanceSolver(const StepInput& input, const SpatialEntry& self, Move& move, glm::vec2 ahead)
        : m_input(input), m_battle(input.battle), m_grid(input.grid), m_self(self),
          m_unit(self.unit), m_step(input.step()), m_move(move), m_ahead(ahead) {}

    /// May reorder `neighbours`. `haveNearestFriend` says that the nearest friend is among them.
    void resolveAvoidance(std::span<GridSlot> neighbours, bool haveNearestFriend) {
        if (!neighbours.empty()) {
            resolvePushesAndBlocking(neighbours);
        }
        m_move.runs = m_move.runs && (!m_move.isBlocked || m_move.mustRun);
        if (m_move.touchesStaticFriend && m_move.runs) {
            m_move.isStalled = gainsLittleGround();
        }
        if (m_move.runs) {
            m_move.heading +=
                m_move.sidestep == 0 ? 0 : sidestep(friendToAvoid(neighbours, haveNearestFriend));
        }
    }

private:
    void resolvePushesAndBlocking(std::span<GridSlot> neighbours) {
        const float room = roomFor(m_self);
        const float reach = reachOf(m_self, m_grid);
        glm::i64vec2 push(0);
        std::size_t inTheWay = 0; // Counts the neighbours in the way, which are moved to the front.
        // Whether a neighbour pushes or is in the way is unpredictable, so the loop avoids
        // branching on it.
        for (GridSlot& slot : neighbours) {
            const SpatialEntry& other = m_grid.entries()[slot];
            const glm::vec2 offset = other.position - m_self.position;
            const float distance2 = squaredLength(offset);
            const int isBeside = int{distance2 < squared(reach)} & int{isLevelWith(other)};
            const float radii = m_self.radius + other.radius;
            int isPushed = isBeside & int{distance2 < squared(radii)};
            if (other.isStatic && other.side == m_self.side && isPushed != 0) {
                m_move.touchesStaticFriend = true;
                isPushed = int{!m_move.passesStaticFriends};
            }
            push += pushFrom(other, offset, std::sqrt(distance2)) * std::int64_t{isPushed};
            std::swap(slot, neighbours[inTheWay]);
            inTheWay += isBeside & int{distance2 < squared(room * radii)} &
                        int{isWithin45Degrees(offset, m_ahead)};
        }
        for (const GridSlot slot : neighbours.first(inTheWay)) {
            m_move.isBlocked |= canBlock(m_grid.entries()[slot]);
        }
        m_move.push = limitedTo(mostPushOf(m_self, m_battle), glm::vec2(push) / pushesPerMetre);
    }

    [[nodiscard]] bool gainsLittleGround() const {
        const float stride = m_move.speed * m_battle.stepSeconds;
        return glm::dot(directionOf(m_self.heading) * stride + m_move.push, m_ahead) < stride / 4;
    }

    [[nodiscard]] bool isLevelWith(const SpatialEntry& other) const {
        return areLevel(m_battle, m_self, other);
    }

    [[nodiscard]] bool canBlock(const SpatialEntry& other) const {
        const bool makesWay = m_move.pushesThrough && other.side == m_self.side &&
                              m_battle.batchOf(other.unit).army != m_battle.batchOf(m_unit).army;
        const int fights =
            int{other.state == UnitState::Attack} & int{!other.isRunning} & int{!m_move.withdraws};
        const int waits = int{other.state == UnitState::Idle} &
                          int{isWithin90Degrees(other.heading, m_move.heading)};
        return m_step > 1 && !other.isStatic && !makesWay && (fights | waits) != 0;
    }

    [[nodiscard]] glm::i64vec2 pushFrom(const SpatialEntry& other, glm::vec2 offset,
                                        float distance) const {
        const float overlap = m_self.radius + other.radius - distance;
        const glm::vec2 away =
            distance > 0 ? -offset / distance : awayFromCoincident(m_input, m_unit, other.unit);
        return away * overlap * select(other.isStatic, 1, 0.5F) * pushesPerMetre;
    }

    /// The friend to step aside from. An adjacent friend on the unit's own level comes before any
    /// other.
    [[nodiscard]] Nearest friendToAvoid(std::span<const GridSlot> neighbours,
                                        bool haveNearest) const {
        const float reach = reachOf(m_self, m_grid);
        Nearest beside{m_self.isStatic ? 0 : squared(m_move.sight / 3)};
        Nearest anywhere{beside.squaredDistance};
        for (const GridSlot slot : neighbours) {
            const SpatialEntry& other = m_grid.entries()[slot];
            const float distance2 = squaredLength(other.position - m_self.position);
            if (other.side == m_self.side) {
                anywhere.consider(other, distance2);
            }
        }
        if (anywhere.entry && !isLevelWith(*anywhere.entry)) {
            for (const GridSlot slot : neighbours) {
                const SpatialEntry& other = m_grid.entries()[slot];
                const float distance2 = squaredLength(other.position - m_self.position);
                if (other.side == m_self.side && distance2 < squared(reach) && isLevelWith(other)) {
                    beside.consider(other, distance2);
                }
            }
        }
        const bool isKnown =
            haveNearest || (anywhere.entry && anywhere.squaredDistance < squared(reach));
        return beside.entry ? beside : isKnown ? anywhere : nearestFriend(m_grid, m_self, anywhere);
    }

    /// The degrees by which the aim turns away from the nearest friend.
    [[nodiscard]] float sidestep(const Nearest& nearest) const {
        const SpatialEntry* other = nearest.entry;
        if (!other || nearest.squaredDistance >= squared(m_move.sight / 3) ||
            !isLevelWith(*other) ||
            (other->state == UnitState::Run && isWithin90Degrees(other->heading, m_move.heading))) {
            return 0;
        }
        const glm::vec2 offset = other->position - m_self.position;

        if (!isWithin45Degrees(offset, m_ahead)) {
            return 0;
        }
        const float distance = std::sqrt(nearest.squaredDistance);
        const float degrees = m_move.sidestep < 90 * distance ? m_move.sidestep / distance : 90;
        const float towardsFriend = offset.x * m_ahead.y - offset.y * m_ahead.x;
        const float side = towardsFriend != 0
                               ? towardsFriend
                               : m_battle.rngOf(m_unit, RandomStream::Sidestep).signedUniform();
        return side > 0 ? -degrees : degrees;
    }

    const StepInput& m_input;
    const Battle& m_battle;
    const SpatialGrid& m_grid;
    const SpatialEntry& m_self;
    UnitNumber m_unit;
    int m_step;
    Move& m_move;
    glm::vec2 m_ahead; ///< The unit vector along the move's heading.
};

} // namespace

void resolveAvoidance(const StepInput& input, std::span<const SpatialEntry> entries,
                      std::span<Move> moves, GridSlotList& scratch) {
    // Neighbours are queried for several units before any is resolved, so that the processor
    // overlaps their work.
    constexpr std::size_t atOnce = laneCount;
    std::array<std::size_t, atOnce + 1> ends{};
    PerLane<bool> haveFriend{};
    PerLane<float> headings{};
    for (std::size_t first = 0; first < entries.size(); first += atOnce) {
        const std::size_t count = std::min(atOnce, entries.size() - first);
        scratch.count = 0;
        for (std::size_t lane = 0; lane < count; ++lane) {
            const SpatialEntry& entry = entries[first + lane];
            const Move& move = moves[first + lane];
            // A unit that stood is usually still blocked. If not, it searches for its nearest
            // friend later.
            const bool seeksFriend = entry.isRunning && move.runs && move.sidestep != 0;
            haveFriend[lane] =
                !entry.isStatic && !move.hasInertia &&
                input.grid.addNeighbours(entry, reachOf(entry, input.grid), seeksFriend, scratch);
            ends[lane + 1] = scratch.count;
            headings[lane] = move.heading;
        }
        for (const GridSlot slot : std::span(scratch.entries).first(scratch.count)) {
            prefetch(&input.grid.entries()[slot]);
        }
        const PerLane<glm::vec2> aims = directionOfEach(headings);
        for (std::size_t lane = 0; lane < count; ++lane) {
            if (moves[first + lane].hasInertia) {
                continue;
            }
            AvoidanceSolver(input, entries[first + lane], moves[first + lane], aims[lane])
                .resolveAvoidance(
                    std::span(scratch.entries).subspan(ends[lane], ends[lane + 1] - ends[lane]),
                    haveFriend[lane]);
        }
    }
}

} // namespace sandtable
