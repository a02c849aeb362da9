#include "model/simulation/body_index.h"

#include "model/core/heading.h"
#include "model/core/prefetch.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <limits>
#include <numeric>
#include <utility>

namespace sandtable {

namespace {

struct Anybody {
    constexpr bool operator()(UnitNumber /*unit*/) const { return true; }
};

} // namespace

/// Walks down the pyramid, the nearest quarter first, leaving out what cannot beat the best so far.
template <bool seeksEnemy, class Counts> class BodyIndex::Search {
public:
    Search(const BodyIndex& index, const Body& self, Nearest best, float reach, Counts counts = {})
        : m_index(index), m_self(self), m_reach(reach),
          m_point((self.position - index.m_origin) / index.m_cellSize), m_best(best),
          m_counts(counts) {}

    Nearest run() {
        // Start at the finest level on which two cells a side cover all that is within reach.
        const glm::vec2 reach(std::sqrt(m_best.squaredDistance) + slack * m_index.m_cellSize);
        const glm::ivec2 low = m_index.cellOf(m_self.position - reach);
        const glm::ivec2 high = m_index.cellOf(m_self.position + reach);
        int level = 0;
        while ((high.x >> (level + 1)) - (low.x >> (level + 1)) > 1 ||
               (high.y >> (level + 1)) - (low.y >> (level + 1)) > 1) {
            ++level;
        }
        visitFour(level, low >> (level + 1));
        return m_best;
    }

private:
    void visitFour(int level, glm::ivec2 corner) {
        const glm::vec2 middle((corner + 1) << (level + 1));
        const glm::ivec2 near(m_point.x >= middle.x, m_point.y >= middle.y);
        const glm::ivec2 first = corner + near;
        const glm::ivec2 second = corner + 1 - near;
        const glm::vec2 firstGap = squaredGapsTo(level, first);
        const glm::vec2 secondGap = squaredGapsTo(level, second);
        const std::array cells{first, glm::ivec2(second.x, first.y), glm::ivec2(first.x, second.y),
                               second};
        const std::array gaps{firstGap.x + firstGap.y, secondGap.x + firstGap.y,
                              firstGap.x + secondGap.y, secondGap.x + secondGap.y};
        // All four are judged before any is entered, which leaves the processor less to guess.
        const Level& grid = m_index.m_levels[level];
        unsigned worthwhile = 0;
#pragma GCC unroll 4
        for (std::size_t quarter = 0; quarter < cells.size(); ++quarter) {
            const SideNumber occupant =
                grid.occupant[cells[quarter].y * grid.stride() + cells[quarter].x];
            worthwhile |=
                (unsigned{gaps[quarter] <= m_best.squaredDistance} & mayHoldCandidate(occupant))
                << quarter;
        }
        for (; worthwhile != 0; worthwhile &= worthwhile - 1) {
            const int quarter = std::countr_zero(worthwhile);
            if (gaps[quarter] > m_best.squaredDistance) {
                continue;
            }
            if (level > 0) {
                visitFour(level - 1, cells[quarter] * 2);
            } else {
                scan(cells[quarter] * 2, glm::min(cells[quarter] * 2 + 1, m_index.m_size - 1));
            }
        }
    }

    /// In square metres, along each axis.
    [[nodiscard]] glm::vec2 squaredGapsTo(int level, glm::ivec2 cell) const {
        const glm::vec2 low(cell << (level + 1));
        const glm::vec2 high((cell + 1) << (level + 1));
        const glm::vec2 gap =
            glm::max(glm::max(low - m_point, m_point - high) - slack, 0.0F) * m_index.m_cellSize;
        return gap * gap;
    }

    void scan(glm::ivec2 first, glm::ivec2 last) {
        for (int row = first.y; row <= last.y; ++row) {
            for (const Body& body : m_index.bodiesIn(row, first.x, last.x)) {
                const float squaredDistance = squaredLength(body.position - m_self.position);
                if ((int{squaredDistance <= m_best.squaredDistance} &
                     int{(body.side != m_self.side) == seeksEnemy}) != 0 &&
                    body.unit != m_self.unit &&
                    std::abs(body.altitude - m_self.altitude) <= m_reach && m_counts(body.unit)) {
                    m_best.consider(body, squaredDistance);
                }
            }
        }
    }

    [[nodiscard]] unsigned mayHoldCandidate(SideNumber occupant) const {
        return unsigned{occupant == mixed} |
               (unsigned{occupant != nobody} & unsigned{(occupant != m_self.side) == seeksEnemy});
    }

    const BodyIndex& m_index;
    const Body& m_self;
    float m_reach;     ///< Up and down.
    glm::vec2 m_point; ///< In cells.
    Nearest m_best;
    [[no_unique_address]] Counts m_counts;
};

void BodyIndex::rebuild(const Battle& battle, const Frame& frame) {
    sizeGrid(frame);
    sortBodies(battle, frame);
    buildPyramid();
}

void BodyIndex::sizeGrid(const Frame& frame) {
    glm::vec2 low(std::numeric_limits<float>::max());
    glm::vec2 high(std::numeric_limits<float>::lowest());
    float living = 0;
    for (UnitNumber unit = 0; unit < std::ssize(frame.units.state); ++unit) {
        if (frame.units.isAlive(unit)) {
            low = glm::min(low, frame.units.position[unit]);
            high = glm::max(high, frame.units.position[unit]);
            ++living;
        }
    }
    m_origin = living > 0 ? low : glm::vec2(0);
    const glm::vec2 extent = living > 0 ? high - low : glm::vec2(0);
    // A few cells to a unit at most, so that rebuilding stays in proportion to the crowd.
    constexpr float finest = 2; // Metres. With less, a search steps over more cells than bodies.
    constexpr float mostOnASide = 8192; // Keeps the rounding of a cell's number under `slack`.
    m_cellSize = std::max({finest, std::sqrt(extent.x * extent.y / (4 * living + 256)),
                           std::max(extent.x, extent.y) / mostOnASide});
    m_cellsPerMetre = 1 / m_cellSize;
    m_size = glm::ivec2(extent * m_cellsPerMetre) + 1;
}

void BodyIndex::sortBodies(const Battle& battle, const Frame& frame) {
    const Units& units = frame.units;
    m_cellStart.assign(static_cast<std::size_t>(m_size.x) * m_size.y + 2, 0);
    m_slotOfUnit.assign(units.state.size(), noSlot);
    for (UnitNumber unit = 0; unit < battle.unitCount(); ++unit) {
        if (units.isAlive(unit)) {
            const glm::ivec2 cell = cellOf(units.position[unit]);
            m_slotOfUnit[unit] = cell.y * m_size.x + cell.x; // Its cell, for now.
            ++m_cellStart[m_slotOfUnit[unit] + 2];
        }
    }
    // Entry c + 1 now becomes cell c's start; filling the cell moves it on to cell c + 1's.
    std::partial_sum(m_cellStart.begin(), m_cellStart.end(), m_cellStart.begin());
    m_bodies.resize(m_cellStart.back());
    for (BodySlot& slot : m_slotOfUnit) {
        slot = slot == noSlot ? noSlot : m_cellStart[slot + 1]++;
    }
    for (UnitNumber unit = 0; unit < battle.unitCount(); ++unit) {
        prefetch(bodyOf(std::min(unit + prefetchLead, battle.unitCount() - 1)));
        if (units.isAlive(unit)) {
            m_bodies[slotOf(unit)].fill(battle, frame, unit);
        }
    }
    auto& [x, z, sides] = m_columns;
    x.resize(m_bodies.size() + SlotList::overhang);
    z.resize(x.size());
    sides.resize(x.size());
    float largest = 0;
    for (std::size_t slot = 0; slot < m_bodies.size(); ++slot) {
        const Body& body = m_bodies[slot];
        x[slot] = body.position.x;
        z[slot] = body.position.y;
        sides[slot] = body.side;
        largest = std::max(largest, body.radius);
    }
    m_largestRadius = largest;
}

void BodyIndex::buildPyramid() {
    std::size_t count = 0;
    for (glm::ivec2 size = m_size; count == 0 || size != glm::ivec2(1); ++count) {
        size = (size + 1) / 2;
        m_levels.resize(std::max(m_levels.size(), count + 1));
        m_levels[count].size = size;
        m_levels[count].occupant.assign(static_cast<std::size_t>(size.x + 1) * (size.y + 1),
                                        nobody);
    }
    m_levels.resize(count);

    for (const Body& body : m_bodies) {
        glm::ivec2 cell = cellOf(body.position);
        for (Level& level : m_levels) {
            cell >>= 1;
            SideNumber& occupant = level.occupant[cell.y * level.stride() + cell.x];
            if (occupant == body.side || occupant == mixed) {
                break; // The levels above know of this side already.
            }
            occupant = occupant == nobody ? body.side : mixed;
        }
    }
}

bool BodyIndex::hasEnemyOf(SideNumber side) const {
    const SideNumber occupant = m_levels.back().occupant.front();
    return occupant != nobody && occupant != side;
}

Nearest BodyIndex::nearestEnemy(const Body& self, Nearest best, float reach) const {
    return Search<true, Anybody>(*this, self, best, reach).run();
}

Nearest BodyIndex::nearestEnemy(const Body& self, Nearest best, float reach,
                                const std::function<bool(UnitNumber)>& counts) const {
    return Search<true, decltype(counts)>(*this, self, best, reach, counts).run();
}

Nearest BodyIndex::nearestFriend(const Body& self, Nearest best) const {
    return Search<false, Anybody>(*this, self, best, std::numeric_limits<float>::max()).run();
}

} // namespace sandtable
