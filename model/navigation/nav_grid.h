#pragma once

#include "model/navigation/cell.h"
#include "model/navigation/obstacle.h"
#include "model/terrain/heightfield.h"

#include <cstdint>

namespace sandtable {

/// Where units of one mobility may stand and go, on a grid of about a metre.
class NavGrid {
public:
    static constexpr int mostCellsOnASide = 512;

    /// With fewer obstacles, it forbids no cell that it allows with more.
    NavGrid(const Heightfield& ground, NavAgentParams agent, const Obstacles& obstacles = {});

    /// Whether nothing is in anybody's way.
    [[nodiscard]] bool isOpen() const { return m_isOpen; }

    [[nodiscard]] int side() const { return m_side; }
    [[nodiscard]] float cellSize() const { return m_cellSize; }
    [[nodiscard]] Cell cellOf(glm::vec2 point) const {
        const glm::vec2 metres = point + m_halfSize;
        // Most grids are of just a metre, and a step waits long for a division.
        const glm::vec2 cells = m_cellSize == 1 ? metres : metres / m_cellSize;
        const glm::ivec2 place(glm::clamp(cells, 0.0F, static_cast<float>(m_side - 1)));
        return place.y * m_side + place.x;
    }
    [[nodiscard]] glm::vec2 centreOf(Cell cell) const;

    /// The cells to the nearest forbidden one, counting diagonals as one: 0 on it, and 255 at most.
    [[nodiscard]] int clearance(Cell cell) const { return m_clearance[cell]; }
    [[nodiscard]] bool allows(glm::vec2 point) const { return clearance(cellOf(point)) > 0; }

    /// Whether the straight line between them touches no forbidden cell.
    [[nodiscard]] bool isClear(glm::vec2 from, glm::vec2 to) const;

    /// Whether there is any way between them.
    [[nodiscard]] bool connects(glm::vec2 from, glm::vec2 to) const {
        return m_isOpen || connects(cellOf(from), cellOf(to));
    }

    /// It must not be open.
    [[nodiscard]] bool connects(Cell from, Cell to) const {
        return m_isInMainRegion[from] ? m_isInMainRegion[to]
                                      : clearance(from) > 0 && m_region[from] == m_region[to];
    }

    /// The farthest point along the direction that there is a way to.
    [[nodiscard]] glm::vec2 farthestAlong(glm::vec2 from, glm::vec2 direction) const;

    /// Where a move ends: at `to`, or sliding along what is in the way, or else at `from`.
    [[nodiscard]] glm::vec2 slide(glm::vec2 from, glm::vec2 to) const;

    /// A cell in plain sight of the point, which is shared by many points nearby where there is
    /// room.
    [[nodiscard]] Cell landmarkFor(glm::vec2 point) const;

    /// A cell that there is a way to from the point, and that all such points nearby share.
    [[nodiscard]] Cell districtOf(glm::vec2 point) const;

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
    std::vector<Cell> m_region; ///< The first cell of those that it connects to; none if forbidden.
    std::vector<bool>
        m_isInMainRegion; ///< The largest. Being small, this stays in the processor's cache.
};

} // namespace sandtable
