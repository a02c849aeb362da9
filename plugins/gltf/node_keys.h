#pragma once

#include "model/formats/reduced_keys.h"
#include "plugins/gltf/gltf_file.h"

namespace sandtable::gltf {

/// Gathers channels into one animation of a file.
class AnimationWriter {
public:
    AnimationWriter(GltfFile& file, double fps) : m_file(file), m_fps(fps) {}

    template <class Vector>
    void addChannel(int node, const char* property, const ReducedKeys<Vector>& keys,
                    bool keepsTheEnd) {
        std::vector<float> times;
        std::vector<Vector> values;
        for (const auto& [frame, value] : keys.keys(keepsTheEnd)) {
            times.push_back(static_cast<float>(frame / m_fps));
            values.push_back(value);
        }
        const int type = Vector::length() == 4 ? TINYGLTF_TYPE_VEC4 : TINYGLTF_TYPE_VEC3;
        m_file.addChannel(m_animation, node, property, times, m_file.addAccessor(values, type));
    }

    [[nodiscard]] tinygltf::Animation& animation() { return m_animation; }

    /// Adds the animation to the file, unless nothing moves.
    void finish(const char* name);

private:
    GltfFile& m_file;
    double m_fps;
    tinygltf::Animation m_animation;
};

/// Records the transform of one glTF node a frame at a time, keeping only the keys it needs.
class NodeKeys {
public:
    /// `tolerance` is the largest error allowed in the node's position, in its parent's units.
    NodeKeys(int node, float tolerance, Spool& spool);

    void add(const Transform& transform);

    /// Writes a channel for each property that changes, up to where it stops changing. With
    /// `alwaysKeyPosition`, the position is keyed through to the last frame.
    void write(AnimationWriter& animation, bool alwaysKeyPosition) const;

private:
    int m_node;
    ReducedKeys<glm::vec3> m_translation;
    ReducedKeys<glm::vec4> m_rotation;
    ReducedKeys<glm::vec3> m_scale;
};

} // namespace sandtable::gltf
