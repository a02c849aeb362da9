#include "model/battle/scenery_solids.h"

#include "model/environment/scenery_group.h"
#include "model/geometry/heading.h"

namespace sandtable {

ScenerySolids::ScenerySolids(std::span<const SceneryGroupPtr> groups, float halfTerrain) {
    std::vector<ScenerySolid> solids;
    for (int number = 0; number < std::ssize(groups); ++number) {
        const SceneryGroup& group = *groups[number];
        const auto& [blocks, cover, flattens] = group.traits;
        for (int index = 0; index < std::ssize(group.items) && (*blocks || *cover || *flattens);
             ++index) {
            const SceneryItem& item = group.items[index];
            const glm::vec2 forward = directionOf(item.heading);
            const glm::vec2 centre = Axes{onGround(item.position), forward}.toWorld(
                onGround(group.model.base.centre()) * item.size);
            const glm::vec2 half = onGround(group.model.base.size()) * item.size / 2.0F;
            if (std::max(std::abs(centre.x), std::abs(centre.y)) <
                halfTerrain + glm::length(half)) {
                solids.push_back(
                    {centre, forward, half, number, index, *blocks, *cover, *flattens});
                m_largestRadius = std::max(m_largestRadius, glm::length(half));
                m_anyBlocks |= *blocks;
                m_anyFlattens |= *flattens;
            }
        }
    }
    m_solids = StripIndex(std::move(solids));
}

void ScenerySolids::addObstacles(NavAgentParams agent, std::span<const int> gone,
                                 Obstacles& obstacles) const {
    for (int index = 0; index < std::ssize(all()) && m_anyBlocks; ++index) {
        const ScenerySolid& solid = all()[index];
        if (solid.blocks && !(solid.flattens && agent.flattensScenery) &&
            !std::ranges::binary_search(gone, index)) {
            const auto corner = [&](float x, float z) {
                return solid.axes().toWorld(solid.half * glm::vec2(x, z));
            };
            obstacles.push_back({corner(-1, -1), corner(1, 1), corner(1, -1)});
            obstacles.push_back({corner(-1, -1), corner(1, 1), corner(-1, 1)});
        }
    }
}

} // namespace sandtable
