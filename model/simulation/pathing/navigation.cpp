#include "model/simulation/pathing/navigation.h"

#include "model/structures/compiled_structure.h"

namespace sandtable {
namespace {

/// The flattened scenery that no longer blocks. It is cleared only every few seconds, since each
/// change means new grids and flow fields.
std::vector<int> clearedSolidsOf(const Battle& battle, const Frame& frame) {
    constexpr float secondsBetweenClearings = 3;
    const int lastClearing = frame.number - frame.number % battle.stepsIn(secondsBetweenClearings);
    std::vector<int> solids;
    for (const FlattenedSolid& each : frame.flattened) {
        if (each.frame <= lastClearing && battle.world.solids.all()[each.solid].blocks) {
            solids.push_back(each.solid);
        }
    }
    return solids;
}

} // namespace

bool Navigation::update(const Battle& battle, const Frame& frame) {
    std::vector<PartNumber> gaps;
    for (PartNumber part = 0; part < std::ssize(frame.parts); ++part) {
        const BuildingInstance& building = battle.buildings.buildingOf(part);
        if (!frame.intactParts().has(part) &&
            building.structure->blocksMovement(part - building.firstPart)) {
            gaps.push_back(part);
        }
    }
    std::vector<int> cleared = clearedSolidsOf(battle, frame);
    if (std::exchange(m_battle, &battle) && gaps == m_gaps && cleared == m_clearedSolids) {
        return false;
    }
    m_gaps = std::move(gaps);
    m_clearedSolids = std::move(cleared);

    const bool isUnchanged = m_gaps.empty() && m_clearedSolids.empty();
    const Obstacles walls =
        isUnchanged ? Obstacles() : battle.buildings.obstacles(frame.intactParts());
    std::map<FlowFieldCachePtr, FlowFieldCachePtr> breached;
    const auto now = [&](const FlowFieldCachePtr& atFirst) {
        FlowFieldCachePtr& flowFields = breached[atFirst];
        if (!flowFields && !isUnchanged) {
            Obstacles obstacles = walls;
            battle.world.solids.addObstacles(atFirst->agent, m_clearedSolids, obstacles);
            flowFields = std::make_shared<FlowFieldCache>(battle.ground, atFirst->agent,
                                                          std::move(obstacles));
        }
        return isUnchanged ? atFirst : flowFields;
    };
    m_ofBatch.resize(battle.batches.size());
    m_ofArmy.resize(battle.armies.size());
    std::ranges::transform(battle.batches, m_ofBatch.begin(), now, &UnitBatch::flowFields);
    std::ranges::transform(battle.armies, m_ofArmy.begin(), now, &Army::flowFields);
    return true;
}

bool Navigation::areAllOpen() const {
    return std::ranges::all_of(m_ofBatch, [](const FlowFieldCachePtr& flowFields) {
        return flowFields->navGrid.isOpen();
    });
}

} // namespace sandtable
