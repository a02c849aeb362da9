#include "model/simulation/pathing/navigation.h"

#include "model/structures/compiled_structure.h"

namespace sandtable {

bool Navigation::update(const Battle& battle, const Frame& frame) {
    std::vector<PartNumber> gaps;
    for (PartNumber part = 0; part < std::ssize(frame.parts); ++part) {
        const BuildingInstance& building = battle.buildings.buildingOf(part);
        if (!frame.intactParts().has(part) &&
            building.structure->blocksMovement(part - building.firstPart)) {
            gaps.push_back(part);
        }
    }
    if (std::exchange(m_battle, &battle) && gaps == m_gaps) {
        return false;
    }
    m_gaps = std::move(gaps);

    const Obstacles walls =
        m_gaps.empty() ? Obstacles() : battle.buildings.obstacles(frame.intactParts());
    std::map<FlowFieldCachePtr, FlowFieldCachePtr> breached;
    const auto now = [&](const FlowFieldCachePtr& atFirst) {
        FlowFieldCachePtr& flowFields = breached[atFirst];
        if (!flowFields) {
            flowFields = m_gaps.empty() ? atFirst
                                        : std::make_shared<FlowFieldCache>(battle.ground,
                                                                           atFirst->agent, walls);
        }
        return flowFields;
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
