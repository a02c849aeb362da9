#include "model/presentation/collapse_cache.h"

#include "model/structures/compiled_structure.h"

namespace sandtable {
namespace {

CollapseSite siteOf(const BuildingInstance& building,
                    const std::shared_ptr<const Heightfield>& ground) {
    CollapseSite site{{}, [ground, axes = building.axes, y = building.y](glm::vec2 point) {
                          return ground->heightAt(axes.toWorld(point)) - y;
                      }};
    for (const CompiledStructure::MergedModel* merged :
         {&building.structure->wrecked, &building.structure->standing}) {
        if (merged->bakedSkin) {
            std::ranges::move(collapsePiecesOf(*merged->bakedSkin->model, merged->ofNode,
                                               std::vector(merged->ofNode.size(), glm::mat4(1))),
                              std::back_inserter(site.pieces));
        }
    }
    return site;
}

} // namespace

const Collapse& CollapseCache::of(const Battle& battle, const Frame& frame,
                                  const BuildingInstance& building) {
    if (!m_ground || *m_ground != battle.ground) {
        m_entries.clear();
        m_ground = std::make_shared<const Heightfield>(battle.ground);
    }
    Entry& entry = m_entries[building.record];
    if (!entry.collapse || entry.building != building) {
        entry = {building, std::make_unique<Collapse>(siteOf(building, m_ground))};
    }
    entry.isWanted = true;
    FallTimes falls;
    for (const PartState& part :
         std::span(frame.parts).subspan(building.firstPart, building.partCount())) {
        falls.push_back(part.fallsOn <= frame.number ? std::optional(battle.secondsIn(part.fallsOn))
                                                     : std::nullopt);
    }
    m_hasMissed |= !entry.collapse->advance(
        falls, battle.secondsIn(static_cast<int>(std::ceil(frame.time()))), m_deadline);
    return *entry.collapse;
}

void CollapseCache::trim() {
    std::size_t bytes = 0;
    for (const auto& [id, entry] : m_entries) {
        bytes += entry.collapse->bytes();
    }
    for (auto each = m_entries.begin(); each != m_entries.end();) {
        const bool isWanted = std::exchange(each->second.isWanted, false);
        each = isWanted || bytes <= mostBytes ? std::next(each) : m_entries.erase(each);
    }
}

} // namespace sandtable
