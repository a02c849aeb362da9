#include "model/simulation/pathing/routes.h"

#include "model/geometry/heading.h"

#include <glm/geometric.hpp>

#include <utility>

namespace sandtable {

std::size_t Routes::gather(const Navigation& navigation, const Frame& frame) {
    for (auto& [key, route] : m_routes) {
        route.followers.clear();
    }
    const Units& units = frame.units;
    for (UnitNumber unit = 0; unit < std::ssize(units.route); ++unit) {
        // Once the last wall has fallen, the grid is open and a unit's old route is void.
        if (units.route[unit] != noCell && units.isAlive(unit) &&
            !navigation.of(unit, 0).navGrid.isOpen()) {
            const FlowFieldCache& own = navigation.of(unit, 0);
            m_routes[{&own, units.route[unit]}].followers.push_back(
                own.navGrid.cellOf(units.position[unit]));
        }
    }
    std::erase_if(m_routes, [](const auto& entry) { return entry.second.followers.empty(); });
    m_lacking.clear();
    for (auto entry = m_routes.begin(); entry != m_routes.end(); ++entry) {
        const Route& route = entry->second;
        if (!route.field || !std::ranges::all_of(route.followers, [&](Cell cell) {
                return route.field->covers(cell);
            })) {
            m_lacking.push_back(entry);
        }
    }
    return m_lacking.size();
}

void Routes::fetch(std::size_t lacking) {
    auto& [key, route] = *m_lacking[lacking];
    route.field = key.first->fieldTo(key.second, route.followers);
}

std::optional<float> Routes::headingAlong(const FlowFieldCache& flowFields, Cell route,
                                          glm::vec2 position) const {
    return m_routes.at({&flowFields, route}).field->headingAt(flowFields.navGrid.cellOf(position));
}

glm::vec2 goalOutsideWalls(const NavGrid& navGrid, glm::vec2 position, glm::vec2 goal,
                           float heading) {
    constexpr int mostCells = 32;
    const Cell own = navGrid.cellOf(position);
    Cell reached = navGrid.cellOf(goal);
    if (navGrid.connects(own, reached)) {
        return goal;
    }
    const glm::vec2 back = directionOf(heading) * -navGrid.cellSize();
    glm::vec2 place = goal;
    for (int gone = 0; gone < mostCells && !navGrid.connects(own, reached);) {
        // The open ground round a place that it cannot reach is out of reach too.
        const int open = std::max(1, navGrid.clearance(reached) - 1);
        for (const int next = std::min(gone + open, mostCells); gone < next; ++gone) {
            place += back;
        }
        reached = navGrid.cellOf(place);
    }
    return glm::dot(place - position, back) < -2 * squaredLength(back) ? place : goal;
}

Cell routeTo(const NavGrid& navGrid, glm::vec2 position, glm::vec2 goal) {
    return !navGrid.connects(position, goal) || navGrid.isClear(position, goal)
               ? noCell
               : navGrid.visibleGoalCell(goal);
}

Cell routeAlongHeading(const NavGrid& navGrid, glm::vec2 position, const Spot& start,
                       Cell routeSoFar) {
    constexpr float lookAheadMetres = 40;
    const glm::vec2 direction = directionOf(start.heading);
    const glm::vec2 goal = navGrid.farthestAlong(start.position, direction);
    const float left = glm::dot(goal - position, direction) - 2 * navGrid.cellSize();
    const float ahead = routeSoFar == noCell ? std::min(left, lookAheadMetres) : left;
    if (ahead <= 0 || navGrid.isClear(position, position + direction * ahead)) {
        return noCell;
    }
    if (routeSoFar != noCell) {
        return routeSoFar;
    }
    // A far goal is only a direction, so any cell near it will do.
    return left > 2 * lookAheadMetres && navGrid.connects(position, goal)
               ? navGrid.sectorGoalCell(goal)
               : routeTo(navGrid, position, goal);
}

} // namespace sandtable
