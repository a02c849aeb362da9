#include "model/simulation/spatial/nearest_search.h"

#include "model/core/tbb.h"

#include <array>
#include <bit>
#include <cmath>
#include <limits>

namespace sandtable {
namespace {

/// Descends the pyramid, nearest quarter first, and skips cells that cannot beat the best candidate
/// so far. `scan` searches one square of the grid for a better candidate, given the square's first
/// cell and its side. The square is at most one cell of level `lowest`.
template <bool seeksEnemy, int lowest, class Scan> class Search {
public:
    Search(const SpatialGrid& grid, const SpatialEntry& self, Nearest best, Scan scan)
        : m_grid(grid), m_self(self), m_point(grid.inCells(self.position)), m_best(best),
          m_scan(scan) {}

    Nearest run() {
        // Start at the finest level on which two cells a side cover all that is within reach.
        const glm::vec2 reach(std::sqrt(m_best.squaredDistance) +
                              SpatialGrid::slack * m_grid.cellSize());
        const glm::ivec2 low = m_grid.cellOf(m_self.position - reach);
        const glm::ivec2 high = m_grid.cellOf(m_self.position + reach);
        int level = std::min(lowest, static_cast<int>(m_grid.levels().size()) - 1);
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
        // All four cells are tested before any is entered, which leaves fewer branches to predict.
        const SpatialGrid::Level& grid = m_grid.levels()[level];
        unsigned worthwhile = 0;
#pragma GCC unroll 4
        for (std::size_t quarter = 0; quarter < cells.size(); ++quarter) {
            const SideNumber occupant = grid.occupantOf(cells[quarter]);
            worthwhile |=
                (unsigned{gaps[quarter] <= m_best.squaredDistance} & mayHoldCandidate(occupant))
                << quarter;
        }
        for (; worthwhile != 0; worthwhile &= worthwhile - 1) {
            const int quarter = std::countr_zero(worthwhile);
            if (gaps[quarter] > m_best.squaredDistance) {
                continue;
            }
            if (level > lowest) {
                visitFour(level - 1, cells[quarter] * 2);
            } else {
                m_scan(cells[quarter] << (level + 1), 2 << level, m_best);
            }
        }
    }

    /// The squared gap to the cell along each axis, in square metres.
    [[nodiscard]] glm::vec2 squaredGapsTo(int level, glm::ivec2 cell) const {
        const glm::vec2 low(cell << (level + 1));
        const glm::vec2 high((cell + 1) << (level + 1));
        const glm::vec2 gap =
            glm::max(glm::max(low - m_point, m_point - high) - SpatialGrid::slack, 0.0F) *
            m_grid.cellSize();
        return gap * gap;
    }

    [[nodiscard]] unsigned mayHoldCandidate(SideNumber occupant) const {
        return unsigned{occupant == SpatialGrid::mixed} |
               (unsigned{occupant != SpatialGrid::nobody} &
                unsigned{(occupant != m_self.side) == seeksEnemy});
    }

    const SpatialGrid& m_grid;
    const SpatialEntry& m_self;
    glm::vec2 m_point; ///< The unit's position, in cells.
    Nearest m_best;
    Scan m_scan;
};

bool isWithinReach(const SpatialEntry& self, const SpatialEntry& other, float verticalReach) {
    return std::abs(other.altitude - self.altitude) <= verticalReach;
}

constexpr auto anybody = [](const SpatialEntry& /*entry*/) { return true; };

template <bool seeksEnemy, class Accepts>
Nearest nearestOfAll(const SpatialGrid& grid, const SpatialEntry& self, Nearest start,
                     float verticalReach, const Accepts& accepts) {
    const auto scan = [&](glm::ivec2 first, int side, Nearest& best) {
        grid.forEachInSquare(first, side, [&](const SpatialEntry& entry) {
            const float squaredDistance = squaredLength(entry.position - self.position);
            if ((int{squaredDistance <= best.squaredDistance} &
                 int{(entry.side != self.side) == seeksEnemy}) != 0 &&
                entry.unit != self.unit && isWithinReach(self, entry, verticalReach) &&
                accepts(entry)) {
                best.consider(entry, squaredDistance);
            }
        });
    };
    return Search<seeksEnemy, 0, decltype(scan)>(grid, self, start, scan).run();
}

} // namespace

Nearest nearestFriend(const SpatialGrid& grid, const SpatialEntry& self, Nearest best) {
    return nearestOfAll<false>(grid, self, best, std::numeric_limits<float>::max(), anybody);
}

Nearest nearestEnemy(const SpatialGrid& grid, const SpatialEntry& self, Nearest best,
                     float verticalReach) {
    return nearestOfAll<true>(grid, self, best, verticalReach, anybody);
}

Nearest nearestEnemy(const SpatialGrid& grid, const SpatialEntry& self, Nearest start,
                     float verticalReach, const std::function<bool(const SpatialEntry&)>& accepts) {
    return nearestOfAll<true>(grid, self, start, verticalReach, accepts);
}

Nearest nearestEnemy(const SpatialGrid& grid, const SpatialEntry& self, Nearest start,
                     float verticalReach, const OcclusionCache& occlusion,
                     const std::function<bool(UnitNumber)>& sees) {
    static tbb::enumerable_thread_specific<GridSlotList> scratch;
    GridSlotList& unoccluded = scratch.local();
    const auto distanceTo = [&](GridSlot slot) {
        return squaredLength(grid.entries()[slot].position - self.position);
    };
    const auto scan = [&](glm::ivec2 first, int side, Nearest& best) {
        unoccluded.count = 0;
        queryUnoccluded(grid.blockOf(first, glm::min(first + side, grid.size()) - 1),
                        grid.slotOf(self.unit), best.squaredDistance, occlusion, unoccluded);
        const std::span found = std::span(unoccluded.entries).first(unoccluded.count);
        if (found.size() > 1) {
            // Calling `sees` is costly, and the nearest enemy usually settles the search.
            std::swap(found.front(), *std::ranges::min_element(found, {}, distanceTo));
        }
        for (const GridSlot slot : found) {
            const SpatialEntry& entry = grid.entries()[slot];
            if (distanceTo(slot) <= best.squaredDistance && &entry != best.entry &&
                isWithinReach(self, entry, verticalReach) && sees(entry.unit)) {
                best.consider(entry, distanceTo(slot));
            }
        }
    };
    return Search<true, 1, decltype(scan)>(grid, self, start, scan).run();
}

} // namespace sandtable
