#include "editors/preview/rig_guides.h"

#include "editors/preview/guides.h"
#include "model/core/record_tree.h"
#include "model/core/text.h"

namespace sandtable {
namespace {

constexpr glm::vec3 rigColor(0.55, 0.85, 1);

const Look& lookOf(const Moment& moment) {
    return moment.battle->armies.front().look;
}

Gizmo arrowFor(const RigNode& node, const ModelRecord& record, glm::vec3 origin, int axis,
               float length, const glm::mat3& toRecord) {
    std::vector<RecordId> moved{node.id};
    for (const RigNode* other : record.all<RigNode>()) {
        if (other != &node && other->position.isSet() && *other->position == *node.position &&
            !other->size.isSet() && !node.size.isSet()) {
            moved.push_back(other->id);
        }
    }
    const glm::vec3 way = glm::mat3(1)[axis];
    return {.change = Text::tr("Move Node"),
            .grip = {origin + way * length, 0.25F + 0.75F * way},
            .path = {origin + way * length * 0.2F, origin + way * length},
            .drag = [=, from = *node.position](Project& project, const Ray& start, const Ray& now) {
                const glm::dvec3 step =
                    toRecord * way *
                    (nearestAlong(origin, way, now) - nearestAlong(origin, way, start));
                const glm::dvec3 to =
                    glm::clamp(glm::round((from + step) * 1000.0) / 1000.0 + 0.0, -1e6, 1e6);
                for (const RecordId id : moved) {
                    changeRecord(project, id, [&](Record& each) {
                        static_cast<RigNode&>(each).position.set(to);
                    });
                }
            }};
}

} // namespace

void drawOutlines(const Moment& moment, Overlay& overlay) {
    const std::vector<glm::mat4> nodes = nodesOf(moment);
    for (const Mesh& mesh : lookOf(moment).figure->model->outlines) {
        const std::vector<glm::vec3> corners = boundsOf(mesh.positions).corners();
        const auto at = [&](int corner) {
            return glm::vec3(nodes[mesh.node] * glm::vec4(corners[corner], 1));
        };
        for (int corner = 0; corner < 8; ++corner) {
            for (const int bit : {1, 2, 4}) {
                overlay.lines.insert(overlay.lines.end(), (corner & bit) == 0 ? 1 : 0,
                                     {at(corner), at(corner | bit), {rigColor, 1, 0.6F}});
            }
        }
    }
}

std::vector<Gizmo> rigGizmos(const Moment& moment, const ModelRecord& record,
                             const Selection& selection) {
    const Look& look = lookOf(moment);
    const std::vector<glm::mat4> nodes = nodesOf(moment);
    std::vector<Gizmo> gizmos;
    for (const RigNode* each : record.all<RigNode>()) {
        const std::optional<int> node = look.figure->model->findNode(each->name);
        if (!node || !each->position.isSet()) {
            continue;
        }
        const glm::vec3 origin = nodes[*node][3];
        const bool isSelected = selection.contains(each->id);
        const auto isTaken = [&](const Gizmo& other) {
            return glm::distance(other.grip.at, origin) < 1e-4F;
        };
        if (isSelected) {
            std::erase_if(gizmos, isTaken);
        }
        if (std::ranges::none_of(gizmos, isTaken)) {
            gizmos.push_back({{},
                              {origin, isSelected ? selectionColor : rigColor,
                               isSelected ? each->name : QString(), 0, 9},
                              {},
                              [](Project&, const Ray&, const Ray&) {},
                              each->id});
        }
        for (int axis = 0; axis < 3 && isSelected; ++axis) {
            gizmos.push_back(arrowFor(*each, record, origin, axis,
                                      glm::length(look.figure->bounds.size()) * look.scale / 6,
                                      glm::inverse(glm::mat3(nodes[0]))));
        }
    }
    return gizmos;
}

} // namespace sandtable
