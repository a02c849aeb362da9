#include "model/battle/cover_map.h"

#include "model/battle/building_set.h"
#include "model/battle/scenery_solids.h"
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

/// Adds points round a rectangle that is given in those axes.
void addPointsRound(const Axes& axes, glm::vec2 wallLow, glm::vec2 wallHigh, int solid,
                    std::vector<CoverPoint>& points) {
    const glm::vec2 low = wallLow - metresFromWall;
    const glm::vec2 high = wallHigh + metresFromWall;
    const std::array<glm::vec2, 5> corners{low, {high.x, low.y}, high, {low.x, high.y}, low};
    for (std::size_t side = 0; side < 4; ++side) {
        const glm::vec2 span = corners[side + 1] - corners[side];
        const int count = std::max(1, static_cast<int>(glm::length(span) / metresAlongWall));
        for (int index = 0; index < count; ++index) {
            const glm::vec2 local =
                corners[side] + span * (static_cast<float>(index) / static_cast<float>(count));
            const glm::vec2 position = axes.toWorld(local);
            points.push_back(
                {position,
                 glm::normalize(axes.toWorld(glm::clamp(local, wallLow, wallHigh)) - position),
                 solid});
        }
    }
}

} // namespace

CoverMap coverMapOf(const BuildingSet& buildings, const ScenerySolids& scenery) {
    std::vector<CoverPoint> points;
    for (const BuildingInstance& building : buildings.all()) {
        if (const Bounds plan = groundPlanOf(building); !plan.isEmpty()) {
            addPointsRound(building.axes, plan.low, plan.high, -1, points);
        }
    }
    for (int index = 0; index < std::ssize(scenery.all()); ++index) {
        if (const ScenerySolid& solid = scenery.all()[index]; solid.givesCover) {
            addPointsRound(solid.axes(), -solid.half, solid.half, index, points);
        }
    }
    return CoverMap(std::move(points));
}

} // namespace sandtable
