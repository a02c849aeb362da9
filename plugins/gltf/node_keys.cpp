#include "plugins/gltf/node_keys.h"

namespace sandtable::gltf {

void AnimationWriter::finish(const char* name) {
    if (!m_animation.channels.empty()) {
        m_animation.name = name;
        m_file.model().animations.push_back(std::move(m_animation));
    }
}

void NodeKeys::write(AnimationWriter& animation) const {
    animation.addChannel(m_node, "translation", m_keys.translation, Interpolation::Linear, m_jumps);
    animation.addChannel(m_node, "rotation", m_keys.rotation, Interpolation::Linear, m_jumps);
    animation.addChannel(m_node, "scale", m_keys.scale, m_ofScale, m_jumps);
}

} // namespace sandtable::gltf
