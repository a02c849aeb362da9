#include "plugins/gltf/node_keys.h"

namespace sandtable::gltf {

void AnimationWriter::finish(const char* name) {
    if (!m_animation.channels.empty()) {
        m_animation.name = name;
        m_file.model().animations.push_back(std::move(m_animation));
    }
}

void NodeKeys::write(AnimationWriter& animation) const {
    animation.addChannel(m_node, "translation", m_keys.translation);
    animation.addChannel(m_node, "rotation", m_keys.rotation);
    animation.addChannel(m_node, "scale", m_keys.scale, m_ofScale);
}

} // namespace sandtable::gltf
