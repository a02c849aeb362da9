#pragma once

#include "model/core/heading.h"
#include "model/simulation/frame.h"
#include "model/simulation/sieve.h"

#include <glm/common.hpp>

#include <functional>
#include <span>

namespace sandtable {

/// A living unit, with all that its neighbours need to know of it.
struct alignas(32) Body {
    glm::vec2 position;
    float radius = 0;
    float heading = 0;
    float altitude = 0;
    UnitNumber unit = noUnit;
    SideNumber side = 0;
    UnitState state = UnitState::Idle;
    bool isStatic = false;
    bool isRunning = false;

    /// For the step that follows the frame, whose keys count. Like the others in a step's loops, it
    /// is filled in place: copying a struct just after writing its members stalls the processor.
    void fill(const Battle& battle, const Frame& frame, UnitNumber number) {
        const Units& units = frame.units;
        const Directions& directions = battle.directionsOf(number, frame.number + 1);
        position = units.position[number];
        radius = battle.radiusOf(number);
        heading = units.heading[number];
        altitude = units.altitude[number];
        unit = number;
        side = directions.side;
        state = units.state[number];
        isStatic = directions.isStatic;
        isRunning = units.speed[number] != 0;
    }
};

/// The best candidate of a search so far.
struct Nearest {
    float squaredDistance = 0; ///< Before one is found, the limit, which is inclusive.
    const Body* body = nullptr;

    /// The lower unit number wins a tie.
    void consider(const Body& candidate, float candidateDistance) {
        if (candidateDistance < squaredDistance ||
            (candidateDistance == squaredDistance && (!body || candidate.unit < body->unit))) {
            squaredDistance = candidateDistance;
            body = &candidate;
        }
    }
};

/// The living units of one frame in a fine grid, under a pyramid of ever coarser cells that each
/// know which side is in them. Searches are exact, and skip whole regions without candidates.
class BodyIndex {
public:
    /// It reuses its memory.
    void rebuild(const Battle& battle, const Frame& frame);

    /// In the order of their cells, so that neighbours lie close in memory.
    [[nodiscard]] std::span<const Body> bodies() const { return m_bodies; }
    /// None for a unit that is not alive.
    [[nodiscard]] BodySlot slotOf(UnitNumber unit) const { return m_slotOfUnit[unit]; }

    /// Null for no unit, or one that is not alive.
    [[nodiscard]] const Body* bodyOf(UnitNumber unit) const {
        return unit == noUnit || slotOf(unit) == noSlot ? nullptr : &m_bodies[slotOf(unit)];
    }

    [[nodiscard]] float largestRadius() const { return m_largestRadius; }
    [[nodiscard]] bool hasEnemyOf(SideNumber side) const;

    /// Visits every body whose centre is in the box, and some that are near it.
    template <class Visit> void forEachIn(glm::vec2 low, glm::vec2 high, Visit visit) const {
        const glm::ivec2 first = cellOf(low);
        const glm::ivec2 last = cellOf(high);
        for (int row = first.y; row <= last.y; ++row) {
            for (const Body& body : bodiesIn(row, first.x, last.x)) {
                visit(body);
            }
        }
    }

    /// Adds to the list every other body within `reach` of one of `bodies()`, and a few more: with
    /// `seeksFriend`, its nearest friends if those are about a cell away at most.
    /// Returns whether they are.
    bool addNeighbours(const Body& self, float reach, bool seeksFriend, SlotList& list) const {
        const float around = seeksFriend ? std::max(reach, m_cellSize) : reach;
        const glm::ivec2 first = cellOf(self.position - around);
        const glm::ivec2 last = cellOf(self.position + around);
        const BodySlot* starts = &m_cellStart[first.y * m_size.x + first.x];
        const std::size_t most =
            list.count + m_cellStart[last.y * m_size.x + last.x + 1] - *starts + SlotList::overhang;
        if (list.entries.size() < most) {
            list.entries.resize(2 * most);
        }
        return sift(m_columns, starts, m_size.x, last - first + 1,
                    static_cast<BodySlot>(&self - m_bodies.data()), reach * reach,
                    seeksFriend ? squared((1 - slack) * around) : -1, list);
    }

    /// Each improves on `best`, and is the faster the better that is to begin with. Enemies
    /// whose altitude differs by more than `reach` are left out.
    [[nodiscard]] Nearest nearestEnemy(const Body& self, Nearest best, float reach) const;
    [[nodiscard]] Nearest nearestFriend(const Body& self, Nearest best) const;

    /// Of those that `counts` takes. It is asked only of one that would be the best so far.
    [[nodiscard]] Nearest nearestEnemy(const Body& self, Nearest best, float reach,
                                       const std::function<bool(UnitNumber)>& counts) const;

private:
    /// In cells. Rounding may put a body this far outside the cell that holds it.
    static constexpr float slack = 0.01F;

    static constexpr SideNumber nobody = -1;
    static constexpr SideNumber mixed = -2;

    struct Level {
        /// It has an empty column and row beyond its size.
        [[nodiscard]] int stride() const { return size.x + 1; }

        glm::ivec2 size{0};
        std::vector<SideNumber> occupant{}; ///< A side, `nobody` or `mixed`.
    };

    template <bool seeksEnemy, class Counts> class Search;

    void sizeGrid(const Frame& frame);
    void sortBodies(const Battle& battle, const Frame& frame);
    void buildPyramid();

    [[nodiscard]] glm::ivec2 cellOf(glm::vec2 point) const {
        return glm::clamp((point - m_origin) * m_cellsPerMetre, glm::vec2(0),
                          glm::vec2(m_size - 1));
    }
    [[nodiscard]] std::span<const Body> bodiesIn(int row, int firstColumn, int lastColumn) const {
        const int rowStart = row * m_size.x;
        return {m_bodies.data() + m_cellStart[rowStart + firstColumn],
                m_bodies.data() + m_cellStart[rowStart + lastColumn + 1]};
    }

    glm::vec2 m_origin{0};
    float m_cellSize = 1;
    float m_cellsPerMetre = 1;
    glm::ivec2 m_size{1};
    float m_largestRadius = 0;
    std::vector<Body> m_bodies;
    SieveColumns m_columns;
    std::vector<BodySlot> m_cellStart;
    std::vector<BodySlot> m_slotOfUnit;
    std::vector<Level> m_levels; ///< A cell of level n covers 2 << n cells of the grid on a side.
};

} // namespace sandtable
