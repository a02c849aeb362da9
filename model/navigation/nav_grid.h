#pragma once

#include "model/navigation/cell.h"
#include "model/navigation/obstacle.h"
#include "model/platform/export.h"
#include "model/terrain/heightfield.h"

#include <cstdint>

namespace sandtable {

/// Where units with the same `NavAgentParams` may stand and walk, on a grid of about a metre.
class SANDTABLE_API NavGrid {
public:
    static constexpr int mostCellsOnASide = 512;

    /// Removing obstacles never forbids a cell that was allowed.
    NavGrid(const Heightfield& ground, NavAgentParams agent, const Obstacles& obstacles = {});

    /// Whether no cell is forbidden.
    [[nodiscard]] bool isOpen() const { return m_isOpen; }

    [[nodiscard]] int side() const { return m_side; }
    [[nodiscard]] float cellSize() const { return m_cellSize; }
    [[nodiscard]] Cell cellOf(glm::vec2 point) const {
        const glm::vec2 metres = point + m_halfSize;
        // Most grids have cells of exactly a metre, which saves a slow division.
        const glm::vec2 cells = m_cellSize == 1 ? metres : metres / m_cellSize;
        const glm::ivec2 place(glm::clamp(cells, 0.0F, static_cast<float>(m_side - 1)));
        return place.y * m_side + place.x;
    }
    [[nodiscard]] glm::vec2 centreOf(Cell cell) const;

    /// Returns the Chebyshev distance, in cells, to the nearest forbidden cell: 0 for a forbidden
    /// cell, and at most 255.
    [[nodiscard]] int clearance(Cell cell) const { return m_clearance[cell]; }
    [[nodiscard]] bool allows(glm::vec2 point) const { return clearance(cellOf(point)) > 0; }

    /// Whether the straight line between the points touches no forbidden cell.
    [[nodiscard]] bool isClear(glm::vec2 from, glm::vec2 to) const;

    /// Whether any path joins the two points.
    [[nodiscard]] bool connects(glm::vec2 from, glm::vec2 to) const {
        return m_isOpen || connects(cellOf(from), cellOf(to));
    }

    /// Whether any path joins the two cells. The grid must not be open (see `isOpen`).
    [[nodiscard]] bool connects(Cell from, Cell to) const {
        return m_isInMainRegion[from] ? m_isInMainRegion[to]
                                      : clearance(from) > 0 && m_region[from] == m_region[to];
    }

    /// Returns the farthest point along the direction that a path from `from` can reach.
    [[nodiscard]] glm::vec2 farthestAlong(glm::vec2 from, glm::vec2 direction) const;

    /// Returns where a move ends: at `to`, or slid along whatever blocks it, or else at `from`.
    [[nodiscard]] glm::vec2 slide(glm::vec2 from, glm::vec2 to) const;

    /// Returns a cell with a clear line to the point. Where there is room, nearby points get the
    /// same cell, and so can share a flow field.
    [[nodiscard]] Cell visibleGoalCell(glm::vec2 point) const;

    /// Returns a cell that is reachable from the point. All connected points in one square sector
    /// of the grid get the same cell.
    [[nodiscard]] Cell sectorGoalCell(glm::vec2 point) const;

private:
    void forbid(const Heightfield& ground, float maxSlope);
    void closeDiagonalGaps();
    void forbid(const Obstacle& obstacle, float agentRadius);
    void measureClearance();
    void findRegions();

    float m_halfSize;
    int m_side;
    float m_cellSize;
    bool m_isOpen = true;
    std::vector<std::uint8_t> m_clearance;
    /// For each cell, the first cell of its connected region, or `noCell` if it is forbidden.
    std::vector<Cell> m_region;
    /// Whether each cell is in the largest region. One bit per cell stays in the processor's cache.
    std::vector<bool> m_isInMainRegion;
};

} // namespace sandtable
