#include "editors/orders/areas.h"

#include "editors/orders/ground_dot.h"
#include "editors/orders/order_guides.h"
#include "editors/placement/army_outline.h"
#include "model/core/text.h"
#include "model/document/edits.h"

namespace sandtable::editors {
namespace {

constexpr glm::vec3 areaColor(1, 0.85, 0.4);

} // namespace

QString AreaTool::hint() const {
    return tr("Drag from the centre outwards · An order can wait for an army to enter the area, or "
              "shoot at it · Esc cancels");
}

std::vector<RecordId> AreaTool::edit(Project& project, glm::vec2 from, glm::vec2 to) {
    m_area.setCircle({from, glm::distance(from, to)});
    addRecord(project, m_area);
    return {m_area.id};
}

void drawAreas(const Workbench& bench, viewport::Overlay& overlay) {
    const Heightfield& ground = bench.live.battleFrame().battle->ground;
    for (const Area* area : bench.project().all<Area>()) {
        const Circle circle = area->circle();
        std::vector<glm::vec2> outline;
        for (const glm::vec3 point :
             ringAround({circle.centre.x, 0, circle.centre.y}, circle.radius)) {
            outline.push_back(onGround(point));
        }
        const bool isSelected = bench.selection.contains(area->id);
        overlay.addPath(draped(outline, ground),
                        {areaColor, isSelected ? 2.4F : 1.2F, isSelected ? 1 : 0.7F, true});
        overlay.markers.push_back({.at = ground.surfaceAt(circle.centre),
                                   .color = areaColor,
                                   .text = "  " + area->name,
                                   .pixels = 0});
    }
}

std::vector<Gizmo> areaGizmos(const Workbench& bench, const ToolSettings& settings) {
    const Heightfield& ground = bench.live.battleFrame().battle->ground;
    std::vector<Gizmo> gizmos;
    for (const Area* area : bench.selected<Area>()) {
        const Circle circle = area->circle();
        gizmos.push_back(
            groundDot<Area>(Text::tr("Move Area"), *area, ground, circle.centre, {{}, areaColor},
                            [=](Area& edited, glm::vec2 to) {
                                edited.setCircle({settings.snapped(to), circle.radius});
                            }));
        gizmos.push_back(groundDot<Area>(
            Text::tr("Resize Area"), *area, ground, circle.centre + glm::vec2(circle.radius, 0),
            {{}, areaColor}, [=](Area& edited, glm::vec2 to) {
                edited.setCircle(
                    {circle.centre, settings.snapped(glm::distance(circle.centre, to))});
            }));
    }
    return gizmos;
}

} // namespace sandtable::editors
