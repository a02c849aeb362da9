#include "editors/placement/army_gizmos.h"

#include "editors/placement/army_outline.h"
#include "model/core/heading.h"
#include "model/core/text.h"
#include "model/placement/reshape.h"
#include "viewport/picking.h"

namespace sandtable {
namespace {

std::vector<const Placement*> movableArmies(const Workbench& bench) {
    std::vector<const Placement*> armies = bench.selected<Placement>();
    std::erase_if(armies, [](const Placement* army) { return *army->locked || *army->hidden; });
    return armies;
}

class GizmoMaker {
public:
    GizmoMaker(const Workbench& bench, const Heightfield& ground, const ToolSettings& settings)
        : m_bench(bench), m_ground(ground), m_settings(settings) {}

    /// `change` is given where on the ground the drag began, and where it is now.
    template <class Change>
    void add(const QString& name, glm::vec2 at, glm::vec3 color, const std::vector<glm::vec2>& path,
             Change change) {
        gizmos.push_back({name,
                          {m_ground.surfaceAt(at), color},
                          draped(path, m_ground),
                          [&bench = m_bench, ground = m_ground,
                           change](Project& project, const Ray& start, const Ray& now) {
                              const std::optional<glm::vec2> from = pickSpotOrEdge(ground, start);
                              const std::optional<glm::vec2> to = pickSpotOrEdge(ground, now);
                              if (from && to) {
                                  changeArmies(bench, [&](Placement& army) {
                                      change(army, *from, *to);
                                  })(project);
                              }
                          }});
    }

    void addHandles(const Placement& army) {
        for (const Handle& handle : handlesOf(army)) {
            add(Text::tr("Reshape Army"), handle.at, selectionColor, {},
                [handle, settings = m_settings](Placement& edited, glm::vec2 from, glm::vec2 to) {
                    handle.drag(edited, settings.snapped(handle.at + to - from));
                });
        }
    }

    void addArrows(glm::vec2 pivot, float reach) {
        const auto arrow = [&](glm::vec2 mask, glm::vec2 way, glm::vec3 color) {
            add(Text::tr("Move Army"), pivot + way * reach, color,
                {pivot + way * reach / 8.0F, pivot + way * reach},
                [=, settings = m_settings](Placement& army, glm::vec2 from, glm::vec2 to) {
                    moveBy(army, (settings.snapped(pivot + to - from) - pivot) * mask);
                });
        };
        arrow({1, 0}, {1, 0}, {1, 0.4, 0.35});
        arrow({0, 1}, {0, 1}, {0.4, 0.65, 1});
        arrow({1, 1}, {0, 0}, glm::vec3(1));
    }

    void addRing(glm::vec2 pivot, float reach, float heading) {
        std::vector<glm::vec2> ring;
        for (const glm::vec3 point : ringAround({}, reach)) {
            ring.push_back(pivot + glm::vec2(point.x, point.z));
        }
        add(Text::tr("Turn Army"), pivot + directionOf(heading) * reach, {0.5, 0.95, 0.55}, ring,
            [=, settings = m_settings](Placement& army, glm::vec2 from, glm::vec2 to) {
                turnAbout(army, pivot,
                          std::round(settings.snapped(
                              headingOf(to - pivot) - headingOf(from - pivot), 15)));
            });
    }

    void addStretchers(glm::vec2 pivot, const Bounds& box) {
        for (const glm::vec2 corner : {glm::vec2(-1, -1), {-1, 1}, {1, -1}, {1, 1}}) {
            const glm::vec2 at =
                pivot + corner * (glm::vec2(box.size().x, box.size().z) / 2.0F + 2.0F);
            add(Text::tr("Scale Army"), at, {0.85, 0.6, 1}, {pivot, at},
                [=, settings = m_settings](Placement& army, glm::vec2 from, glm::vec2 to) {
                    const float factor =
                        glm::distance(to, pivot) / std::max(1.0F, glm::distance(from, pivot));
                    scaleAbout(army, pivot, std::max(0.1F, settings.snapped(factor, 0.1F)));
                });
        }
    }

    std::vector<Gizmo> gizmos;

private:
    const Workbench& m_bench;
    const Heightfield& m_ground;
    const ToolSettings& m_settings;
};

} // namespace

std::vector<Gizmo> armyGizmos(const Workbench& bench, const Heightfield& ground, GizmoMode mode,
                              const ToolSettings& settings) {
    const std::vector<const Placement*> armies = movableArmies(bench);
    if (armies.empty()) {
        return {};
    }
    Bounds box;
    for (const Placement* army : armies) {
        const Bounds own = boundsOnGround(*army);
        box.add(own.low);
        box.add(own.high);
    }
    const glm::vec2 pivot =
        armies.size() == 1 ? middleOf(*armies.front()) : glm::vec2(box.centre().x, box.centre().z);
    const float reach = glm::length(box.size()) / 2 + 3;
    GizmoMaker maker(bench, ground, settings);
    if (mode == GizmoMode::Move) {
        maker.addArrows(pivot, reach);
    } else if (mode == GizmoMode::Turn) {
        maker.addRing(pivot, reach, static_cast<float>(*armies.front()->heading));
    } else if (mode == GizmoMode::Scale) {
        maker.addStretchers(pivot, box);
    } else if (armies.size() == 1) {
        maker.addHandles(*armies.front());
    }
    return maker.gizmos;
}

Edit changeArmies(const Workbench& bench, const std::function<void(Placement&)>& change) {
    std::vector<RecordId> ids;
    for (const Placement* army : movableArmies(bench)) {
        ids.push_back(army->id);
    }
    return [ids, change](Project& project) {
        for (const RecordId id : ids) {
            changeRecord(project, id, [&](Record& army) { change(static_cast<Placement&>(army)); });
        }
    };
}

} // namespace sandtable
