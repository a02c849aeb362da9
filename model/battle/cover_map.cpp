#include "model/battle/cover_map.h"

#include "model/battle/building_set.h"
#include "model/structures/compiled_structure.h"

namespace sandtable {
namespace {

constexpr float metresFromWall = 0.9F;
constexpr float metresAlongWall = 1.3F;

/// The rectangle round the walls that stand on the ground, in the building's own axes.
Bounds groundPlanOf(const BuildingInstance& building) {
    Bounds plan;
    for (const Obstacles& ofPart : building.structure->obstacles) {
        for (const Obstacle& obstacle : ofPart) {
            std::ranges::for_each(obstacle, [&](glm::vec2 corner) { plan.add({corner, 0}); });
        }
    }
    return plan;
}

} // namespace

CoverMap::CoverMap(const BuildingSet& buildings) {
    for (const BuildingInstance& building : buildings.all()) {
        const Bounds plan = groundPlanOf(building);
        if (plan.isEmpty()) {
            continue;
        }
        const glm::vec2 low = glm::vec2(plan.low) - metresFromWall;
        const glm::vec2 high = glm::vec2(plan.high) + metresFromWall;
        const std::array<glm::vec2, 5> corners{low, {high.x, low.y}, high, {low.x, high.y}, low};
        for (std::size_t side = 0; side < 4; ++side) {
            const glm::vec2 span = corners[side + 1] - corners[side];
            const int count = std::max(1, static_cast<int>(glm::length(span) / metresAlongWall));
            for (int index = 0; index < count; ++index) {
                const glm::vec2 local =
                    corners[side] + span * (static_cast<float>(index) / static_cast<float>(count));
                const glm::vec2 wall = glm::clamp(local, glm::vec2(plan.low), glm::vec2(plan.high));
                const glm::vec2 position = building.axes.toWorld(local);
                m_points.push_back(
                    {position, glm::normalize(building.axes.toWorld(wall) - position)});
            }
        }
    }
    std::ranges::stable_sort(m_points, {}, keyOf);
}

} // namespace sandtable
