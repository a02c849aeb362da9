#pragma once

#include "model/navigation/nav_grid.h"
#include "model/platform/export.h"

#include <map>
#include <mutex>
#include <span>

namespace sandtable {

/// The heading that leads from each cell of a `NavGrid` to one goal cell. Paths keep a distance
/// from obstacles, so that a crowd does not scrape along them.
class SANDTABLE_API FlowField {
public:
    /// Expands from the goal only a little beyond the `wanted` cells. A cell's heading does not
    /// depend on how far the field was expanded.
    FlowField(const NavGrid& navGrid, Cell goal, std::span<const Cell> wanted);

    [[nodiscard]] bool covers(Cell cell) const;

    /// Returns a covered cell's heading in degrees, or none at the goal or where there is no path.
    [[nodiscard]] std::optional<float> headingAt(Cell cell) const;

    [[nodiscard]] std::size_t bytes() const { return m_headings.size(); }

private:
    [[nodiscard]] std::uint8_t headingCodeAt(Cell cell) const;

    int m_side;
    glm::ivec2 m_corner{0}; ///< The low corner of the rectangle round the cells reached.
    glm::ivec2 m_size{0};
    std::vector<std::uint8_t> m_headings;
    bool m_isComplete = false;
};

using FlowFieldPtr = std::shared_ptr<const FlowField>;

/// A `NavGrid` and its flow fields, shared by every army with the same `NavAgentParams`. Fields are
/// computed on first use. The cache is thread-safe.
class SANDTABLE_API FlowFieldCache {
public:
    FlowFieldCache(const Heightfield& terrain, NavAgentParams agentParams,
                   Obstacles staticObstacles = {})
        : ground(terrain), agent(agentParams), obstacles(std::move(staticObstacles)),
          navGrid(ground, agent, obstacles) {}

    /// Returns a field that leads to the goal and covers the `wanted` cells.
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
