#include "plugins/gltf/node_keys.h"

namespace sandtable::gltf {
namespace {

constexpr float rotationTolerance = 0.001F; // Per quaternion component: at most 0.25°.
constexpr float scaleTolerance = 0.001F;

} // namespace

void AnimationWriter::finish(const char* name) {
    if (!m_animation.channels.empty()) {
        m_animation.name = name;
        m_file.model().animations.push_back(std::move(m_animation));
    }
}

NodeKeys::NodeKeys(int node, float tolerance, Spool& spool)
    : m_node(node), m_translation(tolerance, spool), m_rotation(rotationTolerance, spool),
      m_scale(scaleTolerance, spool) {}

void NodeKeys::add(const Transform& transform) {
    const glm::quat& turn = transform.rotation;
    const glm::vec4 rotation(turn.x, turn.y, turn.z, turn.w);
    m_translation.add(transform.translation);
    // q and -q are the same rotation. The one nearer the previous key interpolates the short way.
    m_rotation.add(glm::dot(rotation, m_rotation.last()) < 0 ? -rotation : rotation);
    m_scale.add(transform.scale);
}

void NodeKeys::write(AnimationWriter& animation, bool alwaysKeyPosition) const {
    const auto writeChannel = [&](const char* property, const auto& keys, bool always) {
        if (keys.hasMoved() || always) {
            animation.addChannel(m_node, property, keys, always);
        }
    };
    writeChannel("translation", m_translation, alwaysKeyPosition);
    writeChannel("rotation", m_rotation, false);
    writeChannel("scale", m_scale, false);
}

} // namespace sandtable::gltf
