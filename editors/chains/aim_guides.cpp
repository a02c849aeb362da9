#include "editors/chains/aim_guides.h"

#include "editors/preview/rig_guides.h"
#include "model/assembly/node_edits.h"
#include "model/chains/turret_aiming.h"
#include "model/core/record_tree.h"
#include "model/core/text.h"

namespace sandtable::editors {
namespace {

constexpr glm::vec3 logicColor(0.55, 0.85, 1);
constexpr glm::vec3 fireColor(1, 0.45, 0.35);

} // namespace

void drawAim(const PosedModel& pose, const ChainSet& set, glm::vec3 target,
             viewport::Overlay& overlay) {
    const TurretAiming& aiming = pluginBehaviour<TurretAiming>();
    const Model& model = *pose.model;
    drawOutlines(model, pose.nodes, overlay);
    for (std::size_t node = 0; node < model.nodes.size(); ++node) {
        if (!aiming.isLogicNode(model.nodes[node])) {
            continue;
        }
        overlay.markers.push_back({.at = pose.nodes[node][3], .color = logicColor, .pixels = 5});
        if (const int parent = model.nodes[node].parent;
            parent >= 0 && aiming.isLogicNode(model.nodes[parent])) {
            overlay.lines.push_back(
                {pose.nodes[parent][3], pose.nodes[node][3], {logicColor, 1.2F, 1, true}});
        }
    }
    if (const std::optional<LineOfFire> line = aiming.lineOfFire(pose, set)) {
        overlay.lines.push_back(
            {line->origin,
             line->origin + line->direction * glm::distance(line->origin, target),
             {fireColor, 1.4F, 1, true}});
    }
}

Gizmo targetGizmo(const ChainSet& set, glm::vec3 target, const viewport::OrbitCamera& camera) {
    return {.change = Text::tr("Move Target"),
            .grip = {target, fireColor, Text::tr("Target")},
            .drag = [id = set.id, target, ahead = camera.forward()](
                        Project& project, const viewport::Ray&, const viewport::Ray& now) {
                const glm::vec3 place =
                    now.at(glm::dot(target - now.origin, ahead) / glm::dot(now.direction, ahead));
                changeRecord(project, id, [&](Record& own) {
                    pluginBehaviour<TurretAiming>().setTarget(static_cast<ChainSet&>(own),
                                                              roundedPosition(place));
                });
            }};
}

} // namespace sandtable::editors
