#include "editors/preview/key_guides.h"

#include "editors/preview/guides.h"
#include "model/assembly/keying.h"
#include "model/assembly/node_edits.h"
#include "model/core/record_tree.h"
#include "model/core/text.h"
#include "model/document/model_edits.h"

namespace sandtable::editors {
namespace {

/// Sets one track of a node on one frame.
struct KeySetter {
    void set(Project& project, Setting<glm::dvec3> NodeKey::*track, glm::dvec3 value) const {
        changeRecord(project, clip, [&](Record& record) {
            auto& own = static_cast<KeyedClip&>(record);
            const bool isFirst = std::ranges::none_of(own.all<NodeKey>(), [&](const NodeKey* key) {
                return key->name == node && (key->*track).isSet();
            });
            // Without a zero key on frame 0, a track's first key would apply from the start.
            if (isFirst) {
                changeKey(own, node, 0, [&](NodeKey& key) { (key.*track).set(glm::dvec3(0)); });
            }
            changeKey(own, node, frame,
                      [&](NodeKey& key) { (key.*track).set(roundedPosition(value)); });
        });
    }

    RecordId clip;
    QString node;
    int frame;
};

} // namespace

std::vector<Gizmo> keyGizmos(const Preview& preview) {
    const Appearance& appearance = preview.battleFrame().battle->batches.front().appearance;
    const Model& model = *appearance.bakedSkin->model;
    const std::optional<int> node = model.findNode(preview.node());
    if (!node) {
        return {};
    }
    const std::vector<glm::mat4> nodes = worldMatricesOf(preview.battleFrame());
    const glm::mat3 rest(nodes[model.nodes[*node].parent] * model.nodes[*node].local);
    const glm::vec3 origin = nodes[*node][3];
    const float size = glm::length(appearance.bakedSkin->bounds.size()) * appearance.scale / 8;
    const KeySetter setter{preview.keyedClip()->id, preview.node(), preview.playhead.frame()};
    const KeyedPose pose = KeyedPose::of(*preview.keyedClip(), setter.node, setter.frame);
    std::vector<Gizmo> gizmos;
    for (int axis = 0; axis < 3 && glm::determinant(rest) != 0; ++axis) {
        const glm::vec3 localAxis = glm::mat3(1)[axis];
        gizmos.push_back(arrowGizmo(
            Text::tr("Key Move"), origin, glm::normalize(rest[axis]), size, axisColor(axis),
            [=, axisScale = glm::length(rest[axis])](Project& project, float distance) {
                setter.set(project, &NodeKey::move, pose.move + localAxis * distance / axisScale);
            }));
        // Each ring's axis is rotated by the Euler angles that are applied after its own.
        const glm::vec3 later = pose.turn * glm::vec3(0, axis < 1, axis < 2);
        gizmos.push_back(ringGizmo(
            Text::tr("Key Turn"), origin,
            glm::normalize(rest * glm::mat3(eulerRotation(later)) * localAxis), 0.7F * size,
            axisColor(axis), [=](Project& project, float degrees) {
                setter.set(project, &NodeKey::turn, glm::round(pose.turn + localAxis * degrees));
            }));
    }
    return gizmos;
}

} // namespace sandtable::editors
