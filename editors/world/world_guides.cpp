#include "editors/world/world_guides.h"

#include "editors/orders/ground_dot.h"
#include "editors/placement/army_outline.h"
#include "editors/placement/ground_gizmos.h"
#include "editors/world/line_tool.h"
#include "model/core/text.h"
#include "model/environment/ground_layer.h"
#include "model/environment/scenery_group.h"
#include "model/environment/water.h"
#include "model/geometry/heading.h"

namespace sandtable::editors {
namespace {

Edit changeProps(const Workbench& bench, const std::function<void(Prop&)>& change) {
    std::vector<RecordId> ids;
    std::ranges::transform(bench.selected<Prop>(), std::back_inserter(ids), &Record::id);
    return [ids, change](Project& project) {
        for (const RecordId id : ids) {
            changeRecord(project, id, [&](Record& own) { change(static_cast<Prop&>(own)); });
        }
    };
}

/// The radius of a ring that clears the prop.
float ringRadiusOf(const Prop& prop, const World& world) {
    const auto group = std::ranges::find(world.scenery, prop.id,
                                         [](const SceneryGroupPtr& each) { return each->record; });
    return 1 + (group == world.scenery.end()
                    ? 0
                    : glm::length(onGround((*group)->model.bakedSkin->bounds.size())) *
                          (*group)->model.scale * toFloat(prop.scale) / 2);
}

void addPropGizmos(const Workbench& bench, const Prop& first, GizmoMode mode, GroundGizmos& maker) {
    const glm::vec2 pivot = first.point();
    const float radius = ringRadiusOf(first, bench.live.battle()->world);
    if (mode == GizmoMode::Move) {
        maker.addArrows(
            Text::tr("Move Prop"), pivot, radius, [&bench](Project& project, glm::vec2 shift) {
                moveProps(bench, [shift](glm::vec2 point) { return point + shift; })(project);
            });
    }
    if (mode == GizmoMode::Turn || mode == GizmoMode::Shape) {
        maker.addRing(Text::tr("Turn Prop"), pivot, radius, toFloat(first.heading),
                      [&bench](Project& project, float degrees) {
                          changeProps(bench, [degrees](Prop& prop) {
                              prop.heading.set(
                                  hundredths(wrapDegrees(toFloat(prop.heading) + degrees)));
                          })(project);
                      });
        maker.gizmos.back().grip.text = Text::tr("Turn");
    }
    if (mode == GizmoMode::Scale || mode == GizmoMode::Shape) {
        maker.add(Text::tr("Scale Prop"),
                  pivot + directionOf(toFloat(first.heading) + 120) * radius,
                  viewport::selectionColor, {},
                  [&bench, pivot](Project& project, glm::vec2 from, glm::vec2 to) {
                      const double factor =
                          glm::distance(to, pivot) / std::max(0.01F, glm::distance(from, pivot));
                      changeProps(bench, [factor](Prop& prop) {
                          prop.scale.set(std::clamp(hundredths(*prop.scale * factor), 0.01, 100.0));
                      })(project);
                  });
        maker.gizmos.back().grip.text = Text::tr("Scale");
    }
}

/// The ground without the rivers' beds, on which a river's dots stay where they were clicked.
Heightfield uncarved(Heightfield ground) {
    ground.riverBeds = Layer();
    return ground;
}

/// Labels each stretch at which a river that is too deep to wade can be crossed.
void markFords(const Workbench& bench, viewport::Overlay& overlay) {
    const Heightfield ground = uncarved(bench.live.battleFrame().battle->ground);
    for (const Water* river : bench.project().all<Water>()) {
        const auto isFord = [river](const ControlPoint* point) {
            return *river->depth > Heightfield::deepestFord && point->depth.isSet() &&
                   *point->depth <= Heightfield::deepestFord;
        };
        const std::vector<const ControlPoint*> points = river->all<ControlPoint>();
        for (auto first = std::ranges::find_if(points, isFord); first != points.end();) {
            const auto end = std::find_if_not(first, points.end(), isFord);
            const auto count = end - first;
            const glm::vec2 middle =
                (first[(count - 1) / 2]->point() + first[count / 2]->point()) / 2.0F;
            overlay.markers.push_back({.at = ground.surfaceAt(middle),
                                       .color = glm::vec3(1),
                                       .text = Text::tr("Ford"),
                                       .pixels = 0});
            first = std::find_if(end, points.end(), isFord);
        }
    }
}

template <class Line> bool isOn(const Line& record, glm::vec2 point) {
    return std::ranges::any_of(smoothLineOf(record, toFloat(record.width), 0),
                               [point](const LineSample& sample) {
                                   return glm::distance(sample.point, point) < sample.width / 2 + 1;
                               });
}

} // namespace

RecordId waterOrRoadAt(const Project& project, const Heightfield& ground, glm::vec2 point) {
    for (const Water* water : project.all<Water>()) {
        if (water->children.empty() ? water->level.isSet() && *water->level > ground.heightAt(point)
                                    : isOn(*water, point)) {
            return water->id;
        }
    }
    for (const Road* road : project.all<Road>()) {
        if (isOn(*road, point)) {
            return road->id;
        }
    }
    return RecordId::None;
}

void drawWorldLines(const Workbench& bench, viewport::Overlay& overlay) {
    markFords(bench, overlay);
    for (const Record* record : linesInFocus(bench)) {
        std::vector<glm::vec2> points = controlPointsOf(*record);
        if (dynamic_cast<const Scatter*>(record) && !points.empty()) {
            points.push_back(points.front());
        } else if (!dynamic_cast<const Fence*>(record)) {
            points.clear();
            std::ranges::transform(smoothLineOf(*record, 0, 0), std::back_inserter(points),
                                   &LineSample::point);
        }
        overlay.addPath(draped(points, uncarved(bench.live.battleFrame().battle->ground)),
                        {.width = 1.6F, .showsThrough = true});
    }
}

std::vector<Gizmo> worldGizmos(const Workbench& bench, GizmoMode mode,
                               const ToolSettings& settings) {
    const Heightfield& ground = bench.live.battle()->ground;
    GroundGizmos maker(ground, settings);
    if (const std::vector<const Prop*> props = bench.selected<Prop>(); !props.empty()) {
        addPropGizmos(bench, *props.front(), mode, maker);
    }
    for (const Record* record : linesInFocus(bench)) {
        for (const ControlPoint* point : record->all<ControlPoint>()) {
            maker.gizmos.push_back(groundDot<ControlPoint>(
                Text::tr("Move Point"), *point, uncarved(ground), point->point(),
                {.at = {},
                 .color =
                     bench.selection.contains(point->id) ? glm::vec3(1) : viewport::selectionColor},
                [=](ControlPoint& edited, glm::vec2 to) { edited.moveTo(settings.snapped(to)); }));
        }
    }
    return maker.gizmos;
}

std::vector<glm::vec3> selectedWorldPoints(const Workbench& bench) {
    const Battle& battle = *bench.live.battle();
    std::vector<glm::vec3> points;
    for (const Prop* prop : bench.selected<Prop>()) {
        const float radius = ringRadiusOf(*prop, battle.world);
        const glm::vec3 foot = battle.ground.surfaceAt(prop->point());
        std::ranges::copy(ringAround(foot, radius), std::back_inserter(points));
        points.push_back(foot + glm::vec3(0, 2 * radius, 0));
    }
    for (const Record* line : linesInFocus(bench)) {
        for (const glm::vec2 point : controlPointsOf(*line)) {
            points.push_back(battle.ground.surfaceAt(point));
        }
    }
    return points;
}

Edit moveProps(const Workbench& bench, const std::function<glm::vec2(glm::vec2)>& moved) {
    return changeProps(bench, [moved](Prop& prop) { prop.moveTo(moved(prop.point())); });
}

} // namespace sandtable::editors
