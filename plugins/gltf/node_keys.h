#pragma once

#include "model/formats/transform_keys.h"
#include "plugins/gltf/gltf_file.h"

#include <set>

namespace sandtable::gltf {

/// Gathers channels into one animation of a file.
class AnimationWriter {
public:
    AnimationWriter(GltfFile& file, double fps) : m_file(file), m_fps(fps) {}

    /// Has the next channel written even if it never changes, and keyed through to the last frame,
    /// so that the animation lasts as long as the battle.
    void keyNextToTheEnd() { m_keysToTheEnd = true; }

    /// Adds a channel up to where its value stops changing, or none if the value never does. The
    /// value holds still until just before each frame in `jumps`.
    template <class Vector>
    void addChannel(int node, const char* property, const ReducedKeys<Vector>& keys,
                    Interpolation interpolation, const std::set<int>& jumps) {
        const bool keepsTheEnd = std::exchange(m_keysToTheEnd, false);
        if (!keys.hasMoved() && !keepsTheEnd) {
            return;
        }
        std::vector<float> times;
        std::vector<Vector> values;
        for (const auto& [frame, value] : keys.keys(keepsTheEnd)) {
            if (jumps.contains(frame) && qRound(times.back() * m_fps) == frame - 1) {
                times.push_back(static_cast<float>((frame - 0.05) / m_fps));
                values.push_back(Vector(values.back()));
            }
            times.push_back(static_cast<float>(frame / m_fps));
            values.push_back(value);
        }
        const int type = Vector::length() == 4 ? TINYGLTF_TYPE_VEC4 : TINYGLTF_TYPE_VEC3;
        m_file.addChannel(m_animation, node, property, times, m_file.addAccessor(values, type),
                          interpolation);
    }

    [[nodiscard]] tinygltf::Animation& animation() { return m_animation; }

    /// Adds the animation to the file, unless nothing moves.
    void finish(const char* name);

private:
    GltfFile& m_file;
    double m_fps;
    bool m_keysToTheEnd = false;
    tinygltf::Animation m_animation;
};

/// Records the transform of one glTF node a frame at a time, keeping only the keys it needs.
class NodeKeys {
public:
    /// `tolerance` is the largest error allowed in the node's position, in its parent's units.
    /// `ofScale` may be `Step` only if the scale never changes gradually.
    NodeKeys(int node, float tolerance, Spool& spool, Interpolation ofScale = Interpolation::Linear)
        : m_node(node), m_keys(tolerance, spool), m_ofScale(ofScale) {}

    void add(const Transform& transform) { m_keys.add(invertible(transform)); }
    /// Has the node jump to its transform of that frame, which is not the first.
    void jumpOn(int frame) { m_jumps.insert(frame); }
    void write(AnimationWriter& animation) const;

private:
    int m_node;
    TransformKeys m_keys;
    Interpolation m_ofScale;
    std::set<int> m_jumps;
};

} // namespace sandtable::gltf
