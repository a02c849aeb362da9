#include "editors/preview/rig_guides.h"

#include "editors/preview/guides.h"
#include "model/animation/baked_skin.h"
#include "model/assembly/node_edits.h"
#include "model/chains/bone_masks.h"
#include "model/chains/turret_aiming.h"
#include "model/core/record_tree.h"
#include "model/core/text.h"

namespace sandtable::editors {
namespace {

constexpr glm::vec3 rigColor(0.55, 0.85, 1);

/// Returns the records that position a node: copied nodes, and rig nodes with a position or pivot.
std::vector<const Record*> positioningRecordsIn(const ModelRecord& record) {
    std::vector<const Record*> records = record.all(CopiedNode::recordType());
    for (const RigNode* node : record.all<RigNode>()) {
        records.insert(records.end(), node->position.isSet() || node->pivot.isSet() ? 1 : 0, node);
    }
    return records;
}

/// Returns a function that moves the record's node, and its twin if it has one, by a step in the
/// model's units.
std::function<void(Record& model, glm::dvec3 step)> moverOf(const Record& placer,
                                                            const Model& model) {
    const std::vector<glm::mat4> places = restMatricesInRecordSpace(model);
    std::map<QString, glm::dvec3> starts;
    for (const QString& name : {placer.name, pluginBehaviour<TurretAiming>().twinOf(placer.name)}) {
        if (const std::optional<int> node =
                name.isEmpty() ? std::nullopt : findNodeInAnyCase(model, name)) {
            starts[model.nodes[*node].name] = places[*node][3];
        }
    }
    return [starts](Record& own, glm::dvec3 step) {
        for (const auto& [name, start] : starts) {
            const glm::dvec3 place = roundedPosition(start + step);
            const auto* rig = static_cast<const RigNode*>(own.child(RigNode::recordType(), name));
            if (own.child(CopiedNode::recordType(), name) && !(rig && rig->pivot.isSet())) {
                changeChild<CopiedNode>(own, name,
                                        [&](CopiedNode& copy) { copy.position.set(place); });
            } else {
                changeChild<RigNode>(own, name, [&](RigNode& node) { node.moveTo(place); });
            }
        }
    };
}

} // namespace

void drawOutlines(const Model& model, const std::vector<glm::mat4>& nodes,
                  viewport::Overlay& overlay) {
    for (const Mesh& mesh : model.outlines) {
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

std::vector<Gizmo> rigGizmos(const BattleFrame& battleFrame, const ModelRecord& record,
                             const Selection& selection) {
    const Appearance& appearance = battleFrame.battle->batches.front().appearance;
    const std::vector<glm::mat4> nodes = worldMatricesOf(battleFrame);
    std::vector<Gizmo> gizmos;
    for (const Record* each : positioningRecordsIn(record)) {
        const std::optional<int> node = appearance.bakedSkin->model->findNode(each->name);
        if (!node) {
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
                              {origin, isSelected ? viewport::selectionColor : rigColor,
                               isSelected ? each->name : QString(), 0, 9},
                              {},
                              [](Project&, const viewport::Ray&, const viewport::Ray&) {},
                              each->id});
        }
        for (int axis = 0; axis < 3 && isSelected; ++axis) {
            const glm::vec3 direction = glm::mat3(1)[axis];
            gizmos.push_back(arrowGizmo(
                Text::tr("Move Node"), origin, direction,
                glm::length(appearance.bakedSkin->bounds.size()) * appearance.scale / 8,
                axisColor(axis),
                [id = record.id, move = moverOf(*each, *appearance.bakedSkin->model),
                 step = glm::inverse(glm::mat3(nodes[0])) * direction](Project& project,
                                                                       float distance) {
                    changeRecord(project, id, [&](Record& own) { move(own, step * distance); });
                }));
        }
    }
    return gizmos;
}

} // namespace sandtable::editors
