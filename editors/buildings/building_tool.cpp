#include "editors/buildings/building_tool.h"

#include "editors/buildings/building_gizmos.h"
#include "editors/common/view/gizmos.h"
#include "model/core/record_extension.h"
#include "model/document/edits.h"
#include "model/geometry/heading.h"
#include "model/structures/entity_imports.h"
#include "viewport/picking.h"

namespace sandtable::editors {

const Structure* structureToPlace(const Workbench& bench) {
    const Project& project = bench.project();
    std::vector<const Structure*> choices = bench.inFocus<Structure>();
    for (const Building* building : bench.inFocus<Building>()) {
        choices.push_back(building->structure->in(project));
    }
    if (const auto buildings = project.all<Building>(); !buildings.empty()) {
        choices.push_back(buildings.back()->structure->in(project));
    }
    std::ranges::copy(project.all<Structure>(), std::back_inserter(choices));
    std::erase(choices, nullptr);
    return choices.empty() ? nullptr : choices.front();
}

QString BuildingTool::hint() const {
    const Structure* structure = structureToPlace(m_bench);
    return structure ? tr("Click on the terrain to stand %1 there, or drag to turn it · Select "
                          "another structure to place that · Esc finishes")
                           .arg(structure->name)
                     : tr("Press Add Structure first, or open %1")
                           .arg(pluginBehaviour<EntityImports>().buildingFile);
}

void BuildingTool::draw(viewport::Overlay& overlay) const {
    if (m_spot && !m_placing) {
        const glm::vec3 at = battleGround()->surfaceAt(*m_spot);
        Bounds box;
        const Structure* structure = structureToPlace(m_bench);
        for (const Member& member :
             (structure ? FlatStructure(*structure, m_bench.project()) : FlatStructure()).members) {
            box.add(member.contactBounds());
        }
        drawBox({.structure = {}, .axes = {*m_spot, {0, 1}}, .y = at.y}, box,
                {.showsThrough = true}, overlay);
        overlay.markers.push_back({.at = at, .pixels = 8});
    }
}

void BuildingTool::move(const Pointer& pointer) {
    constexpr float leastDrag = 2; // Metres.
    m_spot = battleGround() ? viewport::pickSpot(*battleGround(), pointer.ray()) : std::nullopt;
    if (m_placing && m_spot && glm::distance(*m_spot, m_building.point()) > leastDrag) {
        m_building.heading.set(hundredths(
            std::round(m_settings.snapped(headingOf(*m_spot - m_building.point()), 15))));
        showBuilding();
    }
    emit changed();
}

void BuildingTool::press(const Pointer& pointer) {
    move(pointer);
    const Structure* structure = structureToPlace(m_bench);
    if (!m_spot || !structure) {
        return;
    }
    m_building = Building();
    m_building.name = structure->name;
    m_building.structure.set({structure->name});
    m_building.moveTo(m_settings.snapped(*m_spot));
    m_placing.emplace(m_bench.document, tr("Add Building"));
    showBuilding();
}

void BuildingTool::showBuilding() {
    m_placing->update([this](Project& project) { addRecord(project, m_building); });
}

void BuildingTool::release() {
    if (m_placing) {
        m_placing->commit();
        m_placing.reset();
        m_bench.selection.select({m_building.id});
    }
}

bool BuildingTool::cancel() {
    const bool wasPlacing = m_placing.has_value();
    m_placing.reset();
    m_spot.reset();
    return wasPlacing;
}

} // namespace sandtable::editors
