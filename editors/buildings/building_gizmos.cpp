#include "editors/buildings/building_gizmos.h"

#include "editors/placement/ground_gizmos.h"
#include "model/geometry/heading.h"
#include "model/terrain/brush.h"

namespace sandtable::editors {

std::vector<Gizmo> buildingGizmos(const Workbench& bench, GizmoMode mode,
                                  const ToolSettings& settings) {
    const std::vector<const Building*> buildings = bench.selected<Building>();
    if (buildings.empty()) {
        return {};
    }
    const Battle& battle = *bench.live.battle();
    Bounds origins;
    float widest = 4;
    for (const Building* building : buildings) {
        origins.add({building->point(), 0});
        if (const BuildingInstance* instance = battle.buildings.find(building->id)) {
            widest = std::max(widest, glm::length(instance->footprint().half));
        }
    }
    const glm::vec2 pivot(origins.centre());
    const float gizmoRadius = glm::length(origins.size()) / 2 + widest + 2;

    GroundGizmos maker(battle.ground, settings);
    if (mode == GizmoMode::Move) {
        maker.addArrows(Text::tr("Move Building"), pivot, gizmoRadius,
                        [&bench](Project& project, glm::vec2 shift) {
                            changeBuildings(bench, [shift](Building& building) {
                                building.moveTo(building.point() + shift);
                            })(project);
                        });
        return maker.gizmos;
    }
    maker.addRing(Text::tr("Turn Building"), pivot, gizmoRadius,
                  static_cast<float>(*buildings.front()->heading),
                  [&bench, pivot](Project& project, float degrees) {
                      changeBuildings(bench, [&](Building& building) {
                          building.moveTo(
                              Axes{pivot, directionOf(degrees)}.toWorld(building.point() - pivot));
                          building.heading.set(hundredths(
                              wrapDegrees(static_cast<float>(*building.heading) + degrees)));
                      })(project);
                  });
    if (mode != GizmoMode::Turn) {
        // Only the grip is kept: the ring's far side would catch drags meant for the walls in front
        // of it.
        maker.gizmos.back().path.clear();
        maker.gizmos.back().grip.text = Text::tr("Turn");
    }
    return maker.gizmos;
}

Edit changeBuildings(const Workbench& bench, const std::function<void(Building&)>& change) {
    std::vector<RecordId> ids;
    for (const Building* building : bench.selected<Building>()) {
        ids.push_back(building->id);
    }
    return [ids, change](Project& project) {
        for (const RecordId id : ids) {
            changeRecord(project, id, [&](Record& own) { change(static_cast<Building&>(own)); });
        }
    };
}

void drawBox(const BuildingInstance& instance, const Bounds& box, const viewport::Pen& pen,
             viewport::Overlay& overlay) {
    const std::vector<glm::vec3> corners = box.corners();
    for (int corner = 0; corner < 8 && !box.isEmpty(); ++corner) {
        for (const int bit : {1, 2, 4}) {
            if ((corner & bit) == 0) {
                overlay.lines.push_back({instance.toWorld(corners[corner]),
                                         instance.toWorld(corners[corner | bit]), pen});
            }
        }
    }
}

} // namespace sandtable::editors
