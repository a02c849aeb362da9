#include "editors/preview/guides.h"

#include "model/animation/baked_skin.h"
#include "model/battle/body_points.h"
#include "model/core/record_type.h"
#include "model/core/text.h"
#include "model/geometry/heading.h"
#include "model/presentation/unit_pose.h"
#include "model/simulation/perception/visibility.h"

namespace sandtable::editors {
namespace {

constexpr glm::vec3 up(0, 1, 0);
constexpr glm::vec3 white(1);
constexpr glm::vec3 sightColor(0.45, 0.8, 1);
constexpr glm::vec3 rangeColor(1, 0.5, 0.42);
constexpr glm::vec3 bodyColor(0.55, 0.95, 0.6);
constexpr glm::vec3 coneColor(1, 0.93, 0.55);

ClipMoment clipMomentOf(const BattleFrame& battleFrame) {
    const Model& model = *battleFrame.battle->batches.front().appearance.bakedSkin->model;
    const ClipPhase now = battleFrame.frame->units.animation.front().current;
    return now.index()
               ? ClipMoment{&model.clips[now.clip], now.phase * model.clips[now.clip].seconds}
               : ClipMoment();
}

glm::vec3 along(float heading, double distance) {
    const glm::vec2 offset = directionOf(heading) * static_cast<float>(distance);
    return {offset.x, 0, offset.y};
}

glm::vec3 shoulderOf(const UnitTemplate& unit) {
    return up * static_cast<float>(*unit.bodyHeight) * muzzleLevel;
}

/// The unit whose values the gizmos show, with the ids of all the units that a drag edits.
struct ReachSubject : UnitTemplate {
    ReachSubject(const UnitTemplate& shown, std::vector<RecordId> ids)
        : UnitTemplate(shown), edited(std::move(ids)) {}

    std::vector<RecordId> edited;
};

/// Returns a gizmo for the unit's numeric field `key`. `measure` converts a mouse ray to a value of
/// the field, or to none.
template <class Measure>
Gizmo gizmoFor(const ReachSubject& unit, const QString& key, viewport::Overlay::Marker grip,
               double step, Measure measure) {
    const Field& field = *unit.type().field(key);
    const double value = std::get<double>(field.get(unit).value_or(field.fallback));
    grip.text = QString("%1 %2 %3").arg(field.label, numberText(value), field.unit);
    return {.change = Text::tr("Change %1").arg(field.label),
            .grip = grip,
            .drag = [=, edited = unit.edited](Project& project, const viewport::Ray& start,
                                              const viewport::Ray& now) {
                const std::optional<float> from = measure(start);
                const std::optional<float> to = measure(now);
                for (const RecordId id : from&& to ? edited : std::vector<RecordId>()) {
                    setNumber(project, id, key, value + *to - *from, step);
                }
            }};
}

Gizmo ringFor(const ReachSubject& unit, const QString& key, double radius,
              viewport::Overlay::Marker grip, double step) {
    Gizmo gizmo = gizmoFor(unit, key, std::move(grip), step,
                           [](const viewport::Ray& mouse) -> std::optional<float> {
                               const std::optional<glm::vec3> point = mouse.atHeight(0);
                               return point ? std::optional(glm::length(*point)) : std::nullopt;
                           });
    gizmo.path = ringAround(up * 0.01F, static_cast<float>(radius));
    return gizmo;
}

} // namespace

std::vector<glm::mat4> worldMatricesOf(const BattleFrame& battleFrame) {
    const Model& model = *battleFrame.battle->batches.front().appearance.bakedSkin->model;
    const ClipMoment now = clipMomentOf(battleFrame);
    std::vector<glm::mat4> nodes =
        now.clip ? posedMatrices(model, *now.clip, now.seconds) : restMatrices(model);
    const glm::mat4 world =
        UnitPose(*battleFrame.battle, *battleFrame.frame, 0).worldTransform().matrix();
    for (glm::mat4& node : nodes) {
        node = world * node;
    }
    return nodes;
}

std::shared_ptr<const PosedModel> posedModelShownBy(const BattleFrame& battleFrame,
                                                    glm::vec3 team) {
    const auto posedModel = std::make_shared<PosedModel>(
        poseModel(battleFrame.battle->batches.front().appearance.bakedSkin->model,
                  clipMomentOf(battleFrame)));
    posedModel->nodes = worldMatricesOf(battleFrame);
    posedModel->dye(team);
    for (std::size_t mesh = 0; mesh < posedModel->meshes.size(); ++mesh) {
        posedModel->meshes[mesh].isShown &=
            posedModel->model->meshes[mesh].isPartOf(outfitOf(*battleFrame.battle, 0));
    }
    return posedModel;
}

void drawRuler(float aside, float ahead, viewport::Overlay& overlay) {
    constexpr int decimetres = 18;
    const glm::vec3 foot(aside, 0, 0);
    const glm::vec3 top = foot + up * (decimetres / 10.0F);
    overlay.lines.push_back({foot, top, {white, 1.5F, 1, true}});
    for (int mark = 0; mark <= decimetres; ++mark) {
        const glm::vec3 at = foot + up * (static_cast<float>(mark) / 10);
        const glm::vec3 half(mark % 5 == 0 || mark == decimetres ? 0.07 : 0.03, 0, 0);
        overlay.lines.push_back({at - half, at + half, {white}});
    }
    // An arrow on the floor shows the way that a unit goes.
    const float size = std::max(1.0F, ahead / 3);
    const glm::vec3 tip(0, 0.01, ahead);
    overlay.addPath(std::array{tip - glm::vec3(0.18, 0, 0.2) * size, tip,
                               tip - glm::vec3(-0.18, 0, 0.2) * size},
                    {white, 1.8F});
    overlay.lines.push_back({tip - glm::vec3(0, 0, 0.7) * size, tip, {white, 1.8F}});
    overlay.markers.push_back({top + up * 0.08F, white, Text::tr("A person: 1.8 m"), 1, 0});
    overlay.markers.push_back({foot + up, white, Text::tr("  1 m"), 1, 0});
}

void drawSkeleton(const BattleFrame& battleFrame, viewport::Overlay& overlay) {
    const BakedSkin& bakedSkin = *battleFrame.battle->batches.front().appearance.bakedSkin;
    const std::vector<glm::mat4> nodes = worldMatricesOf(battleFrame);
    std::vector<bool> isBone(nodes.size());
    for (const Joint& bone : bakedSkin.rig.bones) {
        isBone[bone.node] = true;
    }
    for (std::size_t node = 0; node < nodes.size(); ++node) {
        int above = bakedSkin.model->nodes[node].parent;
        while (above >= 0 && !isBone[above]) {
            above = bakedSkin.model->nodes[above].parent;
        }
        if (isBone[node]) {
            overlay.markers.push_back({.at = nodes[node][3], .color = sightColor, .pixels = 5});
        }
        if (isBone[node] && above >= 0) {
            overlay.lines.push_back({nodes[above][3], nodes[node][3], {sightColor, 1.6F, 1, true}});
        }
    }
}

void drawNode(const BattleFrame& battleFrame, int node, viewport::Overlay& overlay) {
    const Appearance& appearance = battleFrame.battle->batches.front().appearance;
    const glm::mat4 matrix = worldMatricesOf(battleFrame)[node];
    const glm::vec3 origin = matrix[3];
    const float length = appearance.bakedSkin->bounds.size().y * appearance.scale / 9;
    for (int axis = 0; axis < 3; ++axis) {
        overlay.lines.push_back({origin,
                                 origin + glm::normalize(glm::vec3(matrix[axis])) * length,
                                 {0.25F + 0.75F * glm::mat3(1)[axis], 1.6F, 1, true}});
    }
    overlay.markers.push_back(
        {.at = origin, .text = appearance.bakedSkin->model->nodes[node].name, .pixels = 8});
}

void drawReach(const UnitTemplate& unit, viewport::Overlay& overlay) {
    const glm::vec3 top = up * static_cast<float>(*unit.bodyHeight);
    const viewport::Pen bodyPen{bodyColor, 1, 0.45F};
    overlay.addPath(ringAround(top, static_cast<float>(*unit.bodyRadius)), bodyPen);
    for (const float heading : {0.0F, 90.0F, 180.0F, 270.0F}) {
        overlay.lines.push_back(
            {along(heading, *unit.bodyRadius), along(heading, *unit.bodyRadius) + top, bodyPen});
    }

    if (*unit.melee) {
        return;
    }
    const viewport::Pen conePen{coneColor, 1, 0.55F};
    const glm::vec3 edge = along(static_cast<float>(*unit.spread), *unit.range);
    std::vector<glm::vec3> coneBase = ringAround({}, edge.x);
    for (std::size_t point = 0; point < coneBase.size(); ++point) {
        coneBase[point] =
            shoulderOf(unit) + glm::vec3(coneBase[point].x, coneBase[point].z, edge.z);
        if (point % (coneBase.size() / 4) == 0 && point > 0) {
            overlay.lines.push_back({shoulderOf(unit), coneBase[point], conePen});
        }
    }
    overlay.addPath(coneBase, conePen);
}

std::vector<Gizmo> reachGizmos(const UnitTemplate& shown, const std::vector<RecordId>& edited) {
    const ReachSubject unit{shown, edited};
    const auto height = static_cast<float>(*unit.bodyHeight);
    const glm::vec3 shoulder = shoulderOf(unit);
    std::vector<Gizmo> gizmos{
        ringFor(unit, "sight", *unit.sight, {along(110, *unit.sight), sightColor}, 0.5),
        ringFor(unit, "range", *unit.range, {along(-50, *unit.range), rangeColor}, 0.1),
        ringFor(unit, "bodyRadius", *unit.bodyRadius,
                {along(90, *unit.bodyRadius), bodyColor, {}, height}, 0.01),
        gizmoFor(unit, "bodyHeight",
                 {along(90, *unit.bodyRadius) + up * height, bodyColor, {}, height}, 0.01,
                 [foot = along(90, *unit.bodyRadius)](const viewport::Ray& mouse) {
                     return std::optional(nearestAlong(foot, up, mouse));
                 })};
    if (!*unit.melee) {
        gizmos.push_back(gizmoFor(
            unit, "spread",
            {shoulder + along(static_cast<float>(*unit.spread), *unit.range), coneColor}, 0.1,
            [shoulder](const viewport::Ray& mouse) -> std::optional<float> {
                const std::optional<glm::vec3> point = mouse.atHeight(shoulder.y);
                return point ? std::optional(headingOf({point->x, point->z})) : std::nullopt;
            }));
    }
    return gizmos;
}

} // namespace sandtable::editors
