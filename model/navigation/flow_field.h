#pragma once

#include "model/navigation/nav_grid.h"

#include <map>
#include <mutex>
#include <span>

namespace sandtable {

/// From the cells of a passage, the way to one of them. It gives obstacles a berth, so that a
/// crowd does not scrape along them.
class FlowField {
public:
    /// It spreads from the goal only a little further than the wanted cells. What it says of a cell
    /// does not depend on how far that is.
    FlowField(const NavGrid& navGrid, Cell goal, std::span<const Cell> wanted);

    [[nodiscard]] bool covers(Cell cell) const;

    /// For a cell that it covers. None at the goal, and where there is no way.
    [[nodiscard]] std::optional<float> headingAt(Cell cell) const;

    [[nodiscard]] std::size_t bytes() const { return m_headings.size(); }

private:
    [[nodiscard]] std::uint8_t stepsAt(Cell cell) const;

    int m_side;
    glm::ivec2 m_corner{0}; ///< Of the rectangle round the cells that it has reached.
    glm::ivec2 m_size{0};
    std::vector<std::uint8_t> m_headings;
    bool m_isWhole = false;
};

using FlowFieldPtr = std::shared_ptr<const FlowField>;

/// A passage with its flow fields, which every army of that mobility shares. They are worked out
/// when first wanted. Any thread may ask.
class FlowFieldCache {
public:
    FlowFieldCache(const Heightfield& terrain, NavAgentParams walkers, Obstacles inTheWay = {})
        : ground(terrain), agent(walkers), obstacles(std::move(inTheWay)),
          navGrid(ground, agent, obstacles) {}

    /// One that covers those cells.
    [[nodiscard]] FlowFieldPtr fieldTo(Cell goal, std::span<const Cell> wanted) const;

    const Heightfield ground;
    const NavAgentParams agent;
    const Obstacles obstacles;
    const NavGrid navGrid;

private:
    mutable std::mutex m_mutex;
    mutable std::map<Cell, FlowFieldPtr> m_fields;
    mutable std::size_t m_bytes = 0;
};

using FlowFieldCachePtr = std::shared_ptr<const FlowFieldCache>;

} // namespace sandtable
