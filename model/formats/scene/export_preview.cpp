#include "model/formats/scene/export_preview.h"

#include "model/environment/scenery_group.h"
#include "model/formats/scene/view_volume.h"
#include "model/geometry/heading.h"

namespace sandtable {
namespace {

/// How far a body may be thrown or slide from where it died.
constexpr float metresOfThrow = 12;

float reachOf(const Bounds& bounds) {
    return bounds.isEmpty() ? 0
                            : glm::length(glm::max(glm::abs(bounds.low), glm::abs(bounds.high)));
}

} // namespace

ExportPreview::ExportPreview(const Battle& battle, const ExportScope& scope)
    : prominence(battle.unitCount()), occupied(battle.ground.size()), m_battle(battle),
      m_scope(scope), m_keptUnits(battle.unitCount()),
      m_keptBuildings(battle.buildings.all().size(), scope.hasBuildings && !scope.viewMargin) {
    for (const UnitBatch* batch : scope.batches) {
        std::fill_n(m_keptUnits.begin() + batch->firstUnit, batch->count, !scope.viewMargin);
    }
    for (const SceneryGroupPtr& group : battle.world.scenery) {
        m_keptCells.emplace_back(group->cells.size(), scope.hasScenery && !scope.viewMargin);
        float size = 0;
        for (const SceneryItem& item : group->items) {
            size = std::max(size, item.size * std::max(1.0F, item.squash));
        }
        m_largestItems.push_back(size * group->model.scale *
                                 reachOf(group->model.bakedSkin->bounds));
    }
}

void ExportPreview::noteUnits(const Frame& frame, const ViewVolume* view) {
    for (const UnitBatch* batch : m_scope.batches) {
        const float modelReach =
            reachOf(batch->appearance.bakedSkin->bounds) * batch->appearance.scale;
        for (const UnitNumber unit : batch->units()) {
            if (!m_battle.isSeen(unit, frame)) {
                continue;
            }
            const bool isThrown = frame.units.thrown[unit] != glm::i8vec3(0);
            const float size = modelReach * m_battle.constants.size[unit];
            const float reach = size + (isThrown ? metresOfThrow : 0);
            const glm::vec3 feet = frame.units.feet(unit);
            occupied.add(onGround(feet) - reach, onGround(feet) + reach);
            if (view) {
                const float height = m_battle.heightOf(unit);
                m_keptUnits[unit] = m_keptUnits[unit] ||
                                    view->takesIn(feet, reach, size + frame.units.altitude[unit]);
                prominence[unit] =
                    std::max(prominence[unit],
                             height * view->magnificationAt(feet + glm::vec3(0, height / 2, 0)));
            }
        }
    }
}

void ExportPreview::noteWorld(const ViewVolume& view) {
    for (std::size_t building = 0; building < m_keptBuildings.size(); ++building) {
        if (m_scope.hasBuildings && !m_keptBuildings[building]) {
            // Debris may spread by as much as the building is high.
            const Bounds bounds = m_battle.buildings.all()[building].bounds();
            m_keptBuildings[building] = view.takesIn(
                bounds.centre(), glm::length(bounds.size()) / 2 + bounds.size().y, bounds.size().y);
        }
    }
    for (std::size_t group = 0; group < m_keptCells.size() && m_scope.hasScenery; ++group) {
        const float size = m_largestItems[group];
        for (std::size_t cell = 0; cell < m_keptCells[group].size(); ++cell) {
            const Bounds& bounds = m_battle.world.scenery[group]->cells[cell].positions;
            m_keptCells[group][cell] =
                m_keptCells[group][cell] ||
                view.takesIn(bounds.centre(), glm::length(bounds.size()) / 2 + size, size);
        }
    }
}

Status ExportPreview::lookThrough(const ExportJob& job) {
    for (const BuildingInstance& building : m_battle.buildings.all()) {
        const Bounds bounds = building.bounds();
        occupied.add(onGround(bounds.low) - bounds.size().y,
                     onGround(bounds.high) + bounds.size().y);
    }
    ExportJob preview = job;
    preview.frameAt = job.previewAt;
    return forEachFrame(preview, [this](int /*place*/, const Frame& frame) {
        const std::optional<ViewVolume> view =
            m_scope.cameras.empty() ? std::nullopt
                                    : std::optional(ViewVolume(m_battle, m_scope, frame));
        noteUnits(frame, view ? &*view : nullptr);
        if (m_scope.viewMargin) {
            noteWorld(*view);
        }
        for (const FlattenedSolid& fallen : frame.flattened) {
            const ScenerySolid& solid = m_battle.world.solids.all()[fallen.solid];
            flattened.emplace(solid.group, solid.item);
        }
    });
}

} // namespace sandtable
