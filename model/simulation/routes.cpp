#include "model/simulation/routes.h"

#include "model/core/heading.h"

#include <glm/geometric.hpp>

#include <utility>

namespace sandtable {

std::size_t Routes::gather(const Ways& ways, const Frame& frame) {
    for (auto& [key, route] : m_routes) {
        route.followers.clear();
    }
    const Units& units = frame.units;
    for (UnitNumber unit = 0; unit < std::ssize(units.route); ++unit) {
        // Once the last wall has fallen, a route is a cell of a grid that is no more.
        if (units.route[unit] != noCell && units.isAlive(unit) &&
            !ways.of(unit, 0).passage.isOpen()) {
            const Wayfinder& own = ways.of(unit, 0);
            m_routes[{&own, units.route[unit]}].followers.push_back(
                own.passage.cellOf(units.position[unit]));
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

std::optional<float> Routes::headingAlong(const Wayfinder& ways, Cell route,
                                          glm::vec2 position) const {
    return m_routes.at({&ways, route}).field->headingAt(ways.passage.cellOf(position));
}

glm::vec2 shortOf(const Passage& passage, glm::vec2 position, glm::vec2 goal, float heading) {
    constexpr int mostCells = 32;
    const Cell own = passage.cellOf(position);
    Cell reached = passage.cellOf(goal);
    if (passage.connects(own, reached)) {
        return goal;
    }
    const glm::vec2 back = directionOf(heading) * -passage.cellSize();
    glm::vec2 place = goal;
    for (int gone = 0; gone < mostCells && !passage.connects(own, reached);) {
        // The open ground round a place that it cannot reach is out of reach too.
        const int open = std::max(1, passage.clearance(reached) - 1);
        for (const int next = std::min(gone + open, mostCells); gone < next; ++gone) {
            place += back;
        }
        reached = passage.cellOf(place);
    }
    return glm::dot(place - position, back) < -2 * squaredLength(back) ? place : goal;
}

Cell routeTo(const Passage& passage, glm::vec2 position, glm::vec2 goal) {
    return !passage.connects(position, goal) || passage.isClear(position, goal)
               ? noCell
               : passage.landmarkFor(goal);
}

Cell routeOfMarch(const Passage& passage, glm::vec2 position, const Spot& start, Cell routeSoFar) {
    constexpr float foresight = 40;
    const glm::vec2 direction = directionOf(start.heading);
    const glm::vec2 goal = passage.farthestAlong(start.position, direction);
    const float left = glm::dot(goal - position, direction) - 2 * passage.cellSize();
    const float ahead = routeSoFar == noCell ? std::min(left, foresight) : left;
    if (ahead <= 0 || passage.isClear(position, position + direction * ahead)) {
        return noCell;
    }
    if (routeSoFar != noCell) {
        return routeSoFar;
    }
    // A far goal is only a direction, so any cell near it will do.
    return left > 2 * foresight && passage.connects(position, goal)
               ? passage.districtOf(goal)
               : routeTo(passage, position, goal);
}

} // namespace sandtable
