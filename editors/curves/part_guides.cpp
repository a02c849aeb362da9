#include "editors/curves/part_guides.h"

#include "model/assets/mesh_edits.h"
#include "model/core/color.h"
#include "model/core/text.h"
#include "model/curves/presets.h"

namespace sandtable::editors {
namespace {

constexpr glm::vec3 sweepColor(0.45, 0.9, 1);

/// The geometry of the part that the current curve moves, in its node's local space at rest.
struct MovingPart {
    explicit MovingPart(const CurveEditorState& editor) : evaluator(*editor.evaluator()) {
        const Node& node = editor.model()->nodes[*editor.node()];
        frame = editor.posed()->nodes[node.parent] * node.local;
        axis = evaluator.axis == glm::vec3(0) ? glm::vec3(0, 0, 1) : glm::normalize(evaluator.axis);
        const std::vector<glm::vec3> points = pointsUnder(*editor.model(), *editor.node());
        const auto across = [this](glm::vec3 point) {
            return point - axis * glm::dot(point, axis);
        };
        for (const glm::vec3 point : points) {
            tip = glm::length(across(point)) > glm::length(across(tip)) ? point : tip;
            reach = std::max(reach, 1.25F * glm::length(point));
        }
        if (evaluator.type == CurveType::Translation) {
            tip = points.empty() ? tip : boundsOf(points).centre();
        } else if (across(tip) == glm::vec3(0)) {
            tip = across(glm::vec3(axis.y, -axis.z, axis.x + 0.5F)) * 0.3F;
        }
        reach = reach > 0 ? reach : 0.4F;
    }

    [[nodiscard]] glm::vec3 toWorld(glm::vec3 local) const { return transformed(frame, local); }
    [[nodiscard]] glm::vec3 tipAt(float amount) const {
        return toWorld(transformed(evaluator.motionBy(amount), tip));
    }

    [[nodiscard]] viewport::Ray toLocal(const viewport::Ray& ray) const {
        const glm::mat4 back = glm::inverse(frame);
        return {transformed(back, ray.origin), glm::normalize(glm::mat3(back) * ray.direction)};
    }

    /// Returns the angle or distance that brings the tip under the mouse. Among equivalent angles,
    /// it returns the one nearest to `near`.
    [[nodiscard]] std::optional<float> amountUnder(const viewport::Ray& mouse, float near) const {
        const viewport::Ray ray = toLocal(mouse);
        if (evaluator.type == CurveType::Translation) {
            return nearestAlong(tip, axis, ray) / std::max(1e-9F, glm::length(evaluator.axis));
        }
        const float distance = glm::dot(tip - ray.origin, axis) / glm::dot(ray.direction, axis);
        const glm::vec3 zero = tip - axis * glm::dot(tip, axis);
        const glm::vec3 hit = ray.at(distance);
        const float degrees =
            glm::degrees(std::atan2(glm::dot(hit, glm::cross(axis, zero)), glm::dot(hit, zero)));
        return distance > 0 && std::isfinite(degrees)
                   ? std::optional(near + std::remainder(degrees - near, 360.0F))
                   : std::nullopt;
    }

    /// Returns the direction to the point under the mouse on the sphere of radius `reach`. The
    /// direction snaps to the node's own axes.
    [[nodiscard]] glm::dvec3 axisUnder(const viewport::Ray& mouse) const {
        const viewport::Ray ray = toLocal(mouse);
        const glm::vec3 nearest = ray.at(-glm::dot(ray.origin, ray.direction));
        const float depth = std::sqrt(std::max(0.0F, reach * reach - glm::dot(nearest, nearest)));
        const glm::dvec3 direction = glm::normalize(
            nearest + ray.direction * std::copysign(depth, glm::dot(axis, ray.direction)));
        const bool snaps = glm::any(glm::greaterThan(glm::abs(direction), glm::dvec3(0.995)));
        return (snaps ? glm::round(direction) : glm::round(direction * 1000.0) / 1000.0) + 0.0;
    }

    CurveEvaluator evaluator;
    glm::mat4 frame;
    glm::vec3 axis;
    /// The point that is dragged. For a rotation it is the farthest from the axis.
    glm::vec3 tip{0};
    float reach = 0;
};

bool hasMovingPart(const CurveEditorState& editor) {
    return editor.posed() && editor.evaluator() && editor.evaluator()->curve.isMotion() &&
           editor.node();
}

/// Draws the axis and the path that the tip sweeps, with a mark for each KeyPoint. Marks near the
/// tip's position at the amount `shown` get no label, which would overlap the tip's own.
void drawSweep(const MovingPart& part, float shown, viewport::Overlay& overlay) {
    const CurveEvaluator& evaluator = part.evaluator;
    const viewport::Pen pen{sweepColor, 1.6F, 1, true};
    overlay.lines.push_back({part.toWorld(part.axis * -part.reach / 2.0F),
                             part.toWorld(part.axis * part.reach),
                             {viewport::selectionColor, 1.6F, 1, true}});
    if (evaluator.points.empty()) {
        return;
    }
    const auto [low, high] =
        std::ranges::minmax(evaluator.points, {}, &CurveEvaluator::Point::value);
    const float span = evaluator.type == CurveType::Rotation
                           ? std::min(360.0F, high.value - low.value)
                           : high.value - low.value;
    constexpr int spans = 72;
    std::vector<glm::vec3> path;
    for (int step = 0; step <= spans; ++step) {
        path.push_back(part.tipAt(low.value + span * static_cast<float>(step) / spans));
    }
    overlay.addPath(path, pen);
    const glm::vec3 hub = part.toWorld(part.axis * glm::dot(part.tip, part.axis));
    const float size =
        glm::distance(path[0], path[1]) * spans / static_cast<float>(evaluator.points.size());
    for (const CurveEvaluator::Point& point : evaluator.points) {
        if (evaluator.type == CurveType::Rotation) {
            overlay.lines.push_back({hub, part.tipAt(point.value), {sweepColor, 1, 0.35F, true}});
        }
        const bool isPastFullTurn =
            evaluator.type == CurveType::Rotation && point.value - low.value >= 360;
        overlay.markers.push_back(
            {part.tipAt(point.value), sweepColor,
             isPastFullTurn || glm::distance(part.tipAt(point.value), part.tipAt(shown)) < size / 4
                 ? QString()
                 : QString::number(point.param),
             size, 6});
    }
}

void drawLamp(const PosedModel& pose, const Lamp& lamp, viewport::Overlay& overlay) {
    const glm::mat4& frame = pose.nodes[lamp.node];
    const glm::vec3 color = lamp.intensity > 0 ? displayedColor(lamp.color) : glm::vec3(0);
    overlay.markers.push_back({.at = frame[3], .color = color, .pixels = 9});
    if (!lamp.outerAngle || color == glm::vec3(0)) {
        return;
    }
    constexpr float metres = 6;
    const float angle = glm::radians(std::clamp(*lamp.outerAngle, 0.0F, 89.0F));
    const glm::quat aim(glm::vec3(0, 1, 0), glm::normalize(glm::mat3(frame) * lamp.direction));
    std::vector<glm::vec3> rim =
        ringAround({0, metres * std::cos(angle), 0}, metres * std::sin(angle));
    for (std::size_t point = 0; point < rim.size(); ++point) {
        rim[point] = glm::vec3(frame[3]) + aim * rim[point];
        if (point % 12 == 1) {
            overlay.lines.push_back({frame[3], rim[point], {color, 1, 0.6F}});
        }
    }
    overlay.addPath(rim, {color, 1, 0.6F});
}

} // namespace

std::vector<glm::vec3> cornersOf(const PosedModel& pose, std::optional<int> node) {
    Bounds box = boundsOf(pointsUnder(*pose.model, node.value_or(0)));
    if (box.isEmpty()) {
        box = {glm::vec3(-0.1F), glm::vec3(0.1F)};
    }
    std::vector<glm::vec3> corners = box.corners();
    for (glm::vec3& corner : corners) {
        corner = transformed(pose.nodes[node.value_or(0)], corner);
    }
    return corners;
}

QString amountText(CurveType type, double amount) {
    const QString number = QString::number(amount + 0.0, 'g', 4);
    return type == CurveType::Rotation      ? number + Text::tr("°")
           : type == CurveType::Translation ? Text::tr("%1 m").arg(number)
                                            : number;
}

void drawPart(const CurveEditorState& editor, viewport::Overlay& overlay) {
    const PosedModel& pose = *editor.posed();
    for (const Lamp& lamp : pose.lamps) {
        drawLamp(pose, lamp, overlay);
    }
    if (!editor.node()) {
        return;
    }
    const std::vector<glm::vec3> corners = cornersOf(pose, editor.node());
    for (int corner = 0; corner < 8; ++corner) {
        for (const int edge : {1, 2, 4}) {
            if ((corner & edge) == 0) {
                overlay.lines.push_back(
                    {corners[corner],
                     corners[corner | edge],
                     {viewport::selectionColor, 1, hasMovingPart(editor) ? 0.35F : 1, true}});
            }
        }
    }
    if (hasMovingPart(editor)) {
        drawSweep(MovingPart(editor), editor.amount(), overlay);
    } else {
        overlay.markers.push_back({.at = pose.nodes[*editor.node()][3],
                                   .text = pose.model->nodes[*editor.node()].name,
                                   .pixels = 6});
    }
}

std::vector<Gizmo> partGizmos(CurveEditorState& editor) {
    if (!hasMovingPart(editor)) {
        return {};
    }
    const MovingPart part(editor);
    const auto setAxis = [&editor](Project& project, glm::dvec3 axis) {
        editor.changeCurve([axis](Curve& curve) { curve.axis.set(axis); })(project);
    };
    const float size = glm::distance(part.toWorld({}), part.toWorld(part.axis * part.reach));
    std::vector<Gizmo> gizmos{
        {{},
         {part.tipAt(editor.amount()), glm::vec3(1),
          "    " + amountText(part.evaluator.type, editor.amount())},
         {},
         [&editor, part](Project&, const viewport::Ray&, const viewport::Ray& now) {
             if (const auto amount =
                     editor.evaluator() ? part.amountUnder(now, editor.amount()) : std::nullopt) {
                 editor.hold(amount);
             }
         }},
        {Text::tr("Turn Axis"),
         {part.toWorld(part.axis * part.reach), viewport::selectionColor, Text::tr("Axis"), size},
         {},
         [=](Project& project, const viewport::Ray&, const viewport::Ray& now) {
             setAxis(project, part.axisUnder(now));
         }}};
    for (int index = 0; index < 6; ++index) {
        const glm::vec3 direction =
            glm::mat3(1)[index / 2] * (index % 2 == 0 ? 1.0F : -1.0F) + 0.0F;
        if (direction != part.axis) {
            gizmos.push_back(
                {.change = Text::tr("Choose Axis"),
                 .grip = {part.toWorld(direction * part.reach), 0.35F + 0.65F * glm::abs(direction),
                          QString(index % 2 == 0 ? "+" : "−") + "XYZ"[index / 2], size, 9},
                 .drag = [=](Project& project, const viewport::Ray&,
                             const viewport::Ray&) { setAxis(project, direction); },
                 .actsOnPress = true});
        }
    }
    return gizmos;
}

} // namespace sandtable::editors
