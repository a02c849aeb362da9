#include "editors/structures/structure_guides.h"

#include "model/core/record_tree.h"
#include "model/geometry/heading.h"

#include <glm/gtc/matrix_transform.hpp>

namespace sandtable::editors {
namespace {

constexpr glm::vec3 supportedColor(0.35, 0.95, 0.5);
constexpr glm::vec3 unsupportedColor(1, 0.2, 0.15);
constexpr glm::vec3 firingPositionColor(0.4, 0.6, 1);
constexpr float arrowLength = 1.8F;

glm::vec3 colorOf(VolumeRole role) {
    constexpr std::array<glm::vec3, 5> colors{
        {{1, 0.95, 0.8}, {0.3, 0.95, 1}, {1, 0.35, 0.9}, {0.65, 0.5, 1}, {0.6, 0.6, 0.6}}};
    return colors[static_cast<int>(role)];
}

/// Draws a solid's creases: the edges between triangles that are not coplanar.
void drawEdges(const Solid& solid, const glm::mat4& matrix, const viewport::Pen& pen,
               viewport::Overlay& overlay) {
    // Maps the start of each unmatched edge to its end and its triangle's normal.
    std::multimap<glm::dvec3, std::pair<glm::dvec3, glm::dvec3>, PointOrder> open;
    for (const Triangle& triangle : solid) {
        for (int corner = 0; corner < 3; ++corner) {
            const glm::dvec3 from = triangle.corners[corner].position;
            const glm::dvec3 to = triangle.corners[(corner + 1) % 3].position;
            const glm::dvec3 normal = glm::normalize(triangle.area());
            const auto [first, last] = open.equal_range(to);
            const auto twin = std::find_if(
                first, last, [&](const auto& edge) { return edge.second.first == from; });
            if (twin == last) {
                open.emplace(from, std::pair(to, normal));
            } else if (glm::dot(twin->second.second, normal) < 0.999) {
                overlay.lines.push_back({transformed(matrix, from), transformed(matrix, to), pen});
            }
        }
    }
}

/// A record that can be dragged, with the matrix from its owner's space to the scene.
struct Handle {
    RecordId id;
    Placed placed;
    glm::mat4 toScene;

    [[nodiscard]] glm::vec3 origin() const { return transformed(toScene, *placed.position); }
    void change(Project& project, const std::function<void(Placed&)>& edit) const {
        changeRecord(project, id, [&](Record& record) { edit(dynamic_cast<Placed&>(record)); });
    }
};

Gizmo arrowFor(const Handle& handle, int axis) {
    const glm::vec3 direction = glm::mat3(1)[axis];
    const glm::vec3 origin = handle.origin();
    return {.change = Text::tr("Move"),
            .grip = {origin + direction * arrowLength,
                     0.25F + 0.75F * glm::abs(glm::normalize(
                                         glm::inverse(glm::mat3(handle.toScene)) * direction))},
            .path = {origin + direction * 0.2F, origin + direction * arrowLength},
            .drag = [=](Project& project, const viewport::Ray& start, const viewport::Ray& now) {
                const auto metres = static_cast<float>(hundredths(
                    nearestAlong(origin, direction, now) - nearestAlong(origin, direction, start)));
                handle.change(project, [&](Placed& placed) {
                    placed.position.set(withoutFloatNoise(
                        *placed.position +
                        glm::dvec3(glm::inverse(glm::mat3(handle.toScene)) * direction * metres)));
                });
            }};
}

/// Returns a ring that turns the record about the vertical axis, in steps of 5°.
Gizmo ringFor(const Handle& handle) {
    const glm::vec3 origin = handle.origin();
    const auto headingAt = [origin](const viewport::Ray& ray) {
        const glm::vec3 point = ray.atHeight(origin.y).value_or(origin) - origin;
        return headingOf({point.x, point.z});
    };
    return {.change = Text::tr("Turn"),
            .grip = {origin + glm::vec3(-0.8, 0, -0.8), {1, 0.9, 0.4}},
            .path = ringAround(origin, 0.8F * std::sqrt(2.0F)),
            .drag = [=](Project& project, const viewport::Ray& start, const viewport::Ray& now) {
                const glm::mat3 turn = glm::rotate(
                    glm::mat4(1),
                    glm::radians(5 * std::round((headingAt(now) - headingAt(start)) / 5)),
                    {0, 1, 0});
                const glm::mat3 toScene(handle.toScene);
                handle.change(project, [&](Placed& placed) {
                    const Setting<glm::dvec3> position = placed.position;
                    placed.setMatrix(glm::inverse(toScene) * turn * toScene *
                                     glm::mat3(placed.matrix()));
                    placed.position = position;
                });
            }};
}

/// Returns a grip that resizes a volume by one face. A box keeps its opposite face still, and a
/// round shape keeps its centre still.
Gizmo faceFor(const Handle& handle, const Volume& volume, Space space, int axis, float side) {
    const glm::mat4 matrix = handle.toScene * volume.matrix();
    const glm::vec3 unit = glm::vec3(matrix[axis]) * side;
    const glm::vec3 at = handle.origin() + unit * volume.bounds(space).high[axis];
    return {
        .change = Text::tr("Resize Volume"),
        .grip = {.at = at, .color = glm::vec3(1), .pixels = 8},
        .drag = [=](Project& project, const viewport::Ray& start, const viewport::Ray& now) {
            const glm::vec3 direction = glm::normalize(unit);
            const double half = volume.bounds(space).high[axis];
            const double step = std::max(
                hundredths(nearestAlong(at, direction, now) - nearestAlong(at, direction, start)) /
                    glm::length(unit),
                -0.95 * half * (*volume.shape == VolumeShape::Box ? 2 : 1));
            changeRecord(project, handle.id, [&](Record& record) {
                auto& own = static_cast<Volume&>(record);
                if (*own.shape == VolumeShape::Box) {
                    own.size.set(withoutFloatNoise(*own.size + glm::dmat3(1)[axis] * step));
                    own.position.set(withoutFloatNoise(
                        *own.position + glm::dvec3(own.matrix()[axis] * side) * step / 2.0));
                } else if (*own.shape == VolumeShape::Cylinder && toMetres(space)[axis].y != 0) {
                    own.height.set(withoutFloatNoise(glm::dvec3(2 * (half + step))).x);
                } else {
                    own.radius.set(withoutFloatNoise(glm::dvec3(half + step)).x);
                }
            });
        }};
}

void addGrips(const Record& record, const Handle& handle, Space space, std::vector<Gizmo>& gizmos) {
    for (int axis = 0; axis < 3; ++axis) {
        gizmos.push_back(arrowFor(handle, axis));
    }
    if (!dynamic_cast<const FixBone*>(&record)) {
        gizmos.push_back(ringFor(handle));
    }
    const auto* volume = dynamic_cast<const Volume*>(&record);
    for (int face = 0; face < 6 && volume && *volume->shape != VolumeShape::Polyhedron; ++face) {
        gizmos.push_back(faceFor(handle, *volume, space, face / 2, face % 2 == 0 ? 1 : -1));
    }
}

viewport::Overlay::Marker dotFor(const Record& record, glm::vec3 at, bool isSelected,
                                 const SupportLink* link) {
    const auto* volume = dynamic_cast<const Volume*>(&record);
    const bool isBone = dynamic_cast<const FixBone*>(&record) != nullptr;
    const QString name = (isBone ? "fix" : volume ? "" : "attach") + record.name;
    return {at,
            isSelected                         ? viewport::selectionColor
            : volume                           ? colorOf(volume->role())
            : !isBone                          ? firingPositionColor
            : link && link->supporters.empty() ? unsupportedColor
                                               : supportedColor,
            isSelected || isBone ? name : QString(), 0, volume ? 7.0F : 10.0F};
}

} // namespace

void drawVolumes(const StructureEditorState& editor, const StructurePreview& preview, int member,
                 const Selection& selection, viewport::Overlay& overlay) {
    const Member& own = editor.members()[member];
    const glm::mat4 toScene = glm::translate(glm::mat4(1), preview.offsetOf(member)) * own.matrix;
    for (const Volume* volume : own.record->all<Volume>()) {
        const viewport::Pen pen = selection.contains(volume->id)
                                      ? viewport::Pen{viewport::selectionColor, 2, 1, true}
                                      : viewport::Pen{colorOf(volume->role()), 1, 0.6F, true};
        drawEdges(volume->surface(*own.entity().space), toScene * volume->matrix(), pen, overlay);
    }
}

void drawSupportLinks(const StructureEditorState& editor, const StructurePreview& preview,
                      int member, bool showsThrough, viewport::Overlay& overlay) {
    const auto middleOf = [&](int each, glm::vec3 otherwise) {
        return (preview.boundsOf(each).isEmpty() ? otherwise : preview.boundsOf(each).centre()) +
               preview.offsetOf(each);
    };
    for (const SupportLink& link : editor.supports()->linksOf(member)) {
        const glm::vec3 bone = link.point + preview.offsetOf(member);
        const bool isLoose = link.supporters.empty();
        const viewport::Pen pen{isLoose ? unsupportedColor : supportedColor, 2, 1,
                                showsThrough || isLoose};
        overlay.lines.push_back({middleOf(member, link.point), bone, pen});
        for (const int supporter : link.supporters) {
            overlay.addPath(std::array{bone, link.point + preview.offsetOf(supporter),
                                       middleOf(supporter, link.point)},
                            pen);
        }
        if (pen.showsThrough) {
            overlay.markers.push_back(
                {.at = bone, .color = pen.color, .pixels = isLoose ? 14.0F : 7.0F});
        }
    }
}

void drawPlan(const CutPlan& plan, const Bounds& bounds, viewport::Overlay& overlay) {
    for (int axis = 0; axis < 3 && *plan.method == CutMethod::Planes && !bounds.isEmpty(); ++axis) {
        for (const double cut : plan.cutsAcross(axis).value_or(std::vector<double>())) {
            std::vector<glm::vec3> frame;
            for (const glm::bvec2 isHigh : {glm::bvec2(0, 0), {1, 0}, {1, 1}, {0, 1}, {0, 0}}) {
                glm::vec3& corner = frame.emplace_back(static_cast<float>(cut));
                for (int side = 0; side < 2; ++side) {
                    const int other = (axis + 1 + side) % 3;
                    corner[other] =
                        isHigh[side] ? bounds.high[other] + 0.1F : bounds.low[other] - 0.1F;
                }
            }
            overlay.addPath(frame, {0.25F + 0.75F * glm::mat3(1)[axis], 2.2F});
        }
    }
}

std::vector<Gizmo> structureGizmos(const StructureEditorState& editor,
                                   const StructurePreview& preview, const Selection& selection) {
    const std::vector<int> selected = editor.selectedMembers();
    const int number = selected.empty() ? 0 : selected.front();
    if (!editor.supports() || selected.size() > 1 || editor.isDown(number)) {
        return {};
    }
    const Member& member = editor.members()[number];
    const glm::mat4 offset = glm::translate(glm::mat4(1), preview.offsetOf(number));
    std::vector<Gizmo> gizmos;
    if (member.slot && selection.contains(member.slot->id)) {
        addGrips(*member.slot, {member.slot->id, *member.slot, offset * member.slotSpace},
                 Space::Metres, gizmos);
        return gizmos;
    }
    // While a child is selected, the dots of other volumes are hidden so that its grips stand out.
    const bool hasSelectedChild =
        std::ranges::any_of(member.record->children,
                            [&](const RecordPtr& child) { return selection.contains(child->id); });
    for (const RecordPtr& child : member.record->children) {
        const auto* placed = dynamic_cast<const Placed*>(child.get());
        const bool isInTheWay = hasSelectedChild && !selection.contains(child->id) &&
                                dynamic_cast<const Volume*>(child.get());
        if (placed && !isInTheWay && !dynamic_cast<const Slot*>(child.get())) {
            const Handle handle{child->id, *placed, offset * member.matrix};
            gizmos.push_back({{},
                              dotFor(*child, handle.origin(), selection.contains(child->id),
                                     editor.supports()->link(number, child->name)),
                              {},
                              [](Project&, const viewport::Ray&, const viewport::Ray&) {},
                              child->id});
            if (selection.contains(child->id)) {
                addGrips(*child, handle, *member.entity().space, gizmos);
            }
        }
    }
    return gizmos;
}

} // namespace sandtable::editors
