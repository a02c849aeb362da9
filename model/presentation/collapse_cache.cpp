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
    FallTimes falls;
    for (const PartState& part :
         std::span(frame.parts).subspan(building.firstPart, building.partCount())) {
        falls.push_back(part.fallsOn <= frame.number ? std::optional(battle.secondsIn(part.fallsOn))
                                                     : std::nullopt);
    }
    const float seconds = battle.secondsIn(static_cast<int>(std::ceil(frame.time())));
    useGround(battle.ground);
    Entry& entry = entryFor(building, falls, seconds);
    entry.isWanted = true;
    entry.isUnfinished = !entry.collapse->advance(falls, seconds, m_deadline);
    m_hasMissed |= entry.isUnfinished;
    return *entry.collapse;
}

/// Sets `m_ground` to the very object that any entry on an equal ground has.
void CollapseCache::useGround(const Heightfield& ground) {
    if (m_ground && *m_ground == ground) {
        return;
    }
    for (const auto& [id, entries] : m_entries) {
        for (const Entry& entry : entries) {
            if (*entry.ground == ground) {
                m_ground = entry.ground;
                return;
            }
        }
    }
    m_ground = std::make_shared<const Heightfield>(ground);
}

CollapseCache::Entry& CollapseCache::entryFor(const BuildingInstance& building,
                                              const FallTimes& falls, float seconds) {
    constexpr std::size_t mostOfABuilding = 4;
    Entries& entries = m_entries[building.record];
    const auto fallsAlike = [&](const Entry& entry) {
        return entry.ground == m_ground && entry.building.axes == building.axes &&
               entry.building.y == building.y && entry.collapse->agreesWith(falls, seconds);
    };
    const auto hasItsPieces = [&](const Entry& entry) {
        return entry.building.structure == building.structure ||
               entry.collapse->pieces() == siteOf(building, m_ground).pieces;
    };
    auto best = entries.end();
    for (auto entry = entries.begin(); entry != entries.end(); ++entry) {
        const bool goesFurther =
            best == entries.end() ||
            best->collapse->reached() < std::min(seconds, entry->collapse->reached());
        best = goesFurther && fallsAlike(*entry) && hasItsPieces(*entry) ? entry : best;
    }
    if (best == entries.end()) {
        entries.remove_if([](const Entry& entry) { return entry.isUnfinished; });
        entries.resize(std::min(entries.size(), mostOfABuilding - 1));
        best =
            entries.insert(entries.end(), {building, m_ground,
                                           std::make_unique<Collapse>(siteOf(building, m_ground))});
    }
    best->building = building;
    entries.splice(entries.begin(), entries, best);
    return entries.front();
}

void CollapseCache::trim() {
    std::size_t bytes = 0;
    for (const auto& [id, entries] : m_entries) {
        for (const Entry& entry : entries) {
            bytes += entry.collapse->bytes();
        }
    }
    for (auto& [id, entries] : m_entries) {
        entries.remove_if([&](Entry& entry) {
            return !std::exchange(entry.isWanted, false) && bytes > mostBytes;
        });
    }
}

} // namespace sandtable
