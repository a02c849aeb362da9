#include "model/simulation/routes.h"

#include "model/core/heading.h"

#include <utility>

namespace sandtable {

void Routes::gather(const Battle& battle, const Frame& frame) {
    const auto earlier = std::exchange(m_fields, {});
    for (const Army& army : battle.armies) {
        const int count = army.ways->passage.isOpen() ? 0 : army.count;
        for (UnitNumber unit = army.firstUnit; unit < army.firstUnit + count; ++unit) {
            const std::pair key(army.ways.get(), frame.units.route[unit]);
            if (key.second != noCell && frame.units.isAlive(unit) && !m_fields.contains(key)) {
                m_fields[key] =
                    earlier.contains(key) ? earlier.at(key) : army.ways->fieldTo(key.second);
            }
        }
    }
}

std::optional<float> Routes::headingAlong(const Wayfinder& ways, Cell route,
                                          glm::vec2 position) const {
    return m_fields.at({&ways, route})->headingAt(ways.passage.cellOf(position));
}

Cell routeTo(const Passage& passage, glm::vec2 position, glm::vec2 goal) {
    return passage.isClear(position, goal) || !passage.connects(position, goal)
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
    return routeSoFar == noCell ? routeTo(passage, position, goal) : routeSoFar;
}

} // namespace sandtable
