#include "editors/placement/army_gizmos.h"

#include "editors/placement/army_outline.h"
#include "editors/placement/ground_gizmos.h"
#include "model/core/text.h"
#include "model/geometry/heading.h"
#include "model/placement/reshape.h"
#include "viewport/picking.h"

namespace sandtable::editors {
namespace {

std::vector<const Placement*> movableArmies(const Workbench& bench) {
    std::vector<const Placement*> armies = bench.selected<Placement>();
    std::erase_if(armies, [](const Placement* army) {
        return *army->locked || *army->hidden || army->isGarrison();
    });
    return armies;
}

void addHandles(GroundGizmos& maker, const Workbench& bench, const ToolSettings& settings,
                const Placement& army) {
    for (const Handle& handle : handlesOf(army)) {
        maker.add(Text::tr("Reshape Army"), handle.at, viewport::selectionColor, {},
                  [&bench, handle, settings](Project& project, glm::vec2 from, glm::vec2 to) {
                      changeArmies(bench, [&](Placement& edited) {
                          handle.drag(edited, settings.snapped(handle.at + to - from));
                      })(project);
                  });
    }
}

void addScaleHandles(GroundGizmos& maker, const Workbench& bench, const ToolSettings& settings,
                     glm::vec2 pivot, const Bounds& box) {
    for (const glm::vec2 corner : {glm::vec2(-1, -1), {-1, 1}, {1, -1}, {1, 1}}) {
        const glm::vec2 at = pivot + corner * (onGround(box.size()) / 2.0F + 2.0F);
        maker.add(Text::tr("Scale Army"), at, {0.85, 0.6, 1}, {pivot, at},
                  [&bench, pivot, settings](Project& project, glm::vec2 from, glm::vec2 to) {
                      const float factor =
                          glm::distance(to, pivot) / std::max(1.0F, glm::distance(from, pivot));
                      changeArmies(bench, [&](Placement& army) {
                          scaleAbout(army, pivot, std::max(0.1F, settings.snapped(factor, 0.1F)));
                      })(project);
                  });
    }
}

} // namespace

std::vector<Gizmo> armyGizmos(const Workbench& bench, const Heightfield& ground, GizmoMode mode,
                              const ToolSettings& settings) {
    const std::vector<const Placement*> armies = movableArmies(bench);
    if (armies.empty()) {
        return {};
    }
    Bounds box;
    for (const Placement* army : armies) {
        box.add(boundsOnGround(*army));
    }
    const glm::vec2 pivot =
        armies.size() == 1 ? middleOf(*armies.front()) : glm::vec2(box.centre().x, box.centre().z);
    const float gizmoRadius = glm::length(box.size()) / 2 + 3;
    GroundGizmos maker(ground, settings);
    if (mode == GizmoMode::Move) {
        maker.addArrows(
            Text::tr("Move Army"), pivot, gizmoRadius, [&bench](Project& project, glm::vec2 shift) {
                changeArmies(bench, [shift](Placement& army) { moveBy(army, shift); })(project);
            });
    } else if (mode == GizmoMode::Turn) {
        maker.addRing(Text::tr("Turn Army"), pivot, gizmoRadius,
                      static_cast<float>(*armies.front()->heading),
                      [&bench, pivot](Project& project, float degrees) {
                          changeArmies(bench, [&](Placement& army) {
                              turnAbout(army, pivot, degrees);
                          })(project);
                      });
    } else if (mode == GizmoMode::Scale) {
        addScaleHandles(maker, bench, settings, pivot, box);
    } else if (armies.size() == 1) {
        addHandles(maker, bench, settings, *armies.front());
    }
    return maker.gizmos;
}

Edit changeArmies(const Workbench& bench, const std::function<void(Placement&)>& change) {
    RecordIds ids;
    for (const Placement* army : movableArmies(bench)) {
        ids.insert(army->id);
    }
    return [ids, change](Project& project) {
        changeRecords(project, ids, [&](Record& army) { change(static_cast<Placement&>(army)); });
    };
}

} // namespace sandtable::editors
