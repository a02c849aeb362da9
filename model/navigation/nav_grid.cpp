#include "model/navigation/nav_grid.h"

#include "model/geometry/heading.h"

#include <algorithm>

namespace sandtable {
namespace {

constexpr std::uint8_t wideOpen = 255;
constexpr int sectorSide = 24; ///< In cells.

float squaredDistanceTo(const Obstacle& triangle, glm::vec2 point) {
    float nearest = std::numeric_limits<float>::max();
    int sides = 0;
    for (int corner = 0; corner < 3; ++corner) {
        const glm::vec2 edge = triangle[(corner + 1) % 3] - triangle[corner];
        const glm::vec2 offset = point - triangle[corner];
        const float share = glm::dot(offset, edge) / std::max(squaredLength(edge), 1e-12F);
        nearest = std::min(nearest, squaredLength(offset - edge * std::clamp(share, 0.0F, 1.0F)));
        sides += static_cast<int>(glm::sign(edge.x * offset.y - edge.y * offset.x));
    }
    return std::abs(sides) == 3 ? 0 : nearest;
}

/// Avoids `glm::abs`, which branches on the sign.
float longerSideOf(glm::vec2 span) {
    return std::max(std::abs(span.x), std::abs(span.y));
}

} // namespace

NavGrid::NavGrid(const Heightfield& ground, NavAgentParams agent, const Obstacles& obstacles)
    : m_halfSize(ground.halfSize()),
      m_side(ground.isFlat() && ground.noGo.isEmpty() && !ground.hasWater() && obstacles.empty()
                 ? 1
                 : std::clamp(static_cast<int>(ground.size()), 64, mostCellsOnASide)),
      m_cellSize(ground.size() / static_cast<float>(m_side)),
      m_clearance(static_cast<std::size_t>(m_side) * m_side, wideOpen) {
    forbid(ground, agent.maxSlope);
    if (!m_isOpen) {
        closeDiagonalGaps();
    }
    for (const Obstacle& obstacle : obstacles) {
        forbid(obstacle, agent.agentRadius);
    }
    if (!m_isOpen) {
        measureClearance();
        findRegions();
    }
}

void NavGrid::forbid(const Heightfield& ground, float maxSlope) {
    const glm::vec2 limit = directionOf(maxSlope); // The slope limit's sine and cosine.
    std::vector<float> above(m_side + 1);
    std::vector<float> below(m_side + 1);
    for (int row = 0; row <= m_side; ++row) {
        std::swap(above, below);
        for (int column = 0; column <= m_side; ++column) {
            below[column] = ground.heightAt(glm::vec2(column, row) * m_cellSize - m_halfSize);
        }
        for (int column = 0; column < m_side && row > 0; ++column) {
            const float falling = below[column + 1] - above[column];
            const float rising = above[column + 1] - below[column];
            const glm::vec2 slope =
                glm::vec2(falling + rising, falling - rising) / (2 * m_cellSize);
            const Cell cell = (row - 1) * m_side + column;
            if (squaredLength(slope * limit.y) > limit.x * limit.x ||
                ground.isNoGo(centreOf(cell))) {
                m_clearance[cell] = 0;
                m_isOpen = false;
            }
        }
    }
}

void NavGrid::forbid(const Obstacle& obstacle, float agentRadius) {
    // Even with no radius, every cell that the obstacle touches is forbidden.
    const float reach = std::max(0.71F * m_cellSize, agentRadius + m_cellSize / 2);
    const Cell first = cellOf(glm::min(obstacle[0], glm::min(obstacle[1], obstacle[2])) - reach);
    const Cell last = cellOf(glm::max(obstacle[0], glm::max(obstacle[1], obstacle[2])) + reach);
    for (int row = first / m_side; row <= last / m_side; ++row) {
        for (int column = first % m_side; column <= last % m_side; ++column) {
            const Cell cell = row * m_side + column;
            if (clearance(cell) > 0 &&
                squaredDistanceTo(obstacle, centreOf(cell)) < reach * reach) {
                m_clearance[cell] = 0;
                m_isOpen = false;
            }
        }
    }
}

/// Stops units from slipping between two forbidden cells that touch at a corner.
void NavGrid::closeDiagonalGaps() {
    for (int row = 1; row < m_side; ++row) {
        for (Cell cell = row * m_side + 1; cell < (row + 1) * m_side; ++cell) {
            std::uint8_t& here = m_clearance[cell];
            std::uint8_t& left = m_clearance[cell - 1];
            if (here != left && here == m_clearance[cell - m_side - 1] &&
                left == m_clearance[cell - m_side]) {
                here = left = 0;
            }
        }
    }
}

void NavGrid::measureClearance() {
    for (const int sweep : {1, -1}) {
        for (Cell step = 0; step < m_side * m_side; ++step) {
            const Cell cell = sweep > 0 ? step : m_side * m_side - 1 - step;
            for (const glm::ivec2 back : {glm::ivec2(1, 0), {1, 1}, {0, 1}, {-1, 1}}) {
                const glm::ivec2 other = glm::clamp(
                    glm::ivec2(cell % m_side, cell / m_side) - back * sweep, 0, m_side - 1);
                m_clearance[cell] = static_cast<std::uint8_t>(
                    std::min(clearance(cell), clearance(other.y * m_side + other.x) + 1));
            }
        }
    }
}

void NavGrid::findRegions() {
    m_region.assign(m_clearance.size(), noCell);
    std::vector<Cell> pending;
    std::pair<int, Cell> largest{0, noCell};
    for (Cell first = 0; first < m_side * m_side; ++first) {
        int size = 0;
        const auto reach = [&](Cell cell) {
            if (clearance(cell) > 0 && m_region[cell] == noCell) {
                m_region[cell] = first;
                pending.push_back(cell);
            }
        };
        for (reach(first); !pending.empty(); largest = std::max(largest, {++size, first})) {
            const glm::ivec2 place(pending.back() % m_side, pending.back() / m_side);
            pending.pop_back();
            for (const glm::ivec2 step : {glm::ivec2(1, 0), {-1, 0}, {0, 1}, {0, -1}}) {
                const glm::ivec2 next = glm::clamp(place + step, 0, m_side - 1);
                reach(next.y * m_side + next.x);
            }
        }
    }
    for (const Cell region : m_region) {
        m_isInMainRegion.push_back(region == largest.second && region != noCell);
    }
}

glm::vec2 NavGrid::centreOf(Cell cell) const {
    return (glm::vec2(cell % m_side, cell / m_side) + 0.5F) * m_cellSize - m_halfSize;
}

bool NavGrid::isClear(glm::vec2 from, glm::vec2 to) const {
    const float cells = longerSideOf(to - from) / m_cellSize;
    const int roomAtEnd = clearance(cellOf(to));
    if (roomAtEnd == 0) {
        return false;
    }
    // Each stride is as long as the clearance shows to be safe, and so is the last stretch.
    const float cellsToCheck = cells - std::max(0.0F, static_cast<float>(roomAtEnd) - 1.5F);
    for (float travelled = 0; travelled < cellsToCheck;) {
        const int room = clearance(cellOf(from + (to - from) * (travelled / cells)));
        if (room == 0) {
            return false;
        }
        travelled += std::max(0.5F, static_cast<float>(room - 1));
    }
    return true;
}

glm::vec2 NavGrid::farthestAlong(glm::vec2 from, glm::vec2 direction) const {
    float distance = 4 * m_halfSize;
    for (int axis = 0; axis < 2; ++axis) {
        if (direction[axis] != 0) {
            distance =
                std::min(distance, (std::copysign(m_halfSize, direction[axis]) - from[axis]) /
                                       direction[axis]);
        }
    }
    while (distance > 0 && !connects(from, from + direction * distance)) {
        // The open ground round an unreachable point is unreachable too, so it is skipped.
        const int open = std::max(1, clearance(cellOf(from + direction * distance)) - 2);
        for (int cell = 0; cell < open; ++cell) {
            distance -= m_cellSize;
        }
    }
    return from + direction * std::max(0.0F, distance);
}

glm::vec2 NavGrid::slide(glm::vec2 from, glm::vec2 to) const {
    // Nearly every move ends in its own cell or the next, and `isClear` would look at no other.
    const int room = clearance(cellOf(from));
    const int areBothAllowed = int{room > 1} | (int{room > 0} & int{allows(to)});
    if ((int{longerSideOf(to - from) < 0.49F * m_cellSize} & areBothAllowed) != 0) {
        return to;
    }
    const glm::vec2 alongX(to.x, from.y);
    const glm::vec2 alongZ(from.x, to.y);
    const bool prefersX = std::abs(to.x - from.x) > std::abs(to.y - from.y);
    for (const glm::vec2 end : {to, prefersX ? alongX : alongZ, prefersX ? alongZ : alongX}) {
        if (isClear(from, end)) {
            return end;
        }
    }
    return from;
}

Cell NavGrid::sectorGoalCell(glm::vec2 point) const {
    const Cell own = cellOf(point);
    const glm::ivec2 corner = glm::ivec2(own % m_side, own / m_side) / sectorSide * sectorSide;
    for (int step = 0; step < sectorSide * sectorSide; ++step) {
        // The search starts at the sector's middle and wraps round.
        const glm::ivec2 within =
            (glm::ivec2(step, step / sectorSide) + sectorSide / 2) % sectorSide;
        const glm::ivec2 place = glm::min(corner + within, m_side - 1);
        if (const Cell cell = place.y * m_side + place.x; m_region[cell] == m_region[own]) {
            return cell;
        }
    }
    return own;
}

Cell NavGrid::visibleGoalCell(glm::vec2 point) const {
    const Cell own = cellOf(point);
    for (const int block : {sectorSide, 8, 3}) {
        const glm::ivec2 middle = glm::min(
            glm::ivec2(own % m_side, own / m_side) / block * block + block / 2, m_side - 1);
        if (const Cell cell = middle.y * m_side + middle.x; isClear(centreOf(cell), point)) {
            return cell;
        }
    }
    return own;
}

} // namespace sandtable
