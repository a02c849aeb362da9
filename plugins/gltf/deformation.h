#pragma once

#include "model/animation/baked_skin.h"
#include "model/animation/posed_model.h"
#include "plugins/gltf/gltf_file.h"

namespace sandtable::gltf {

/// Some meshes' morphs and caches as glTF's morph targets. A morph is one target. A cache is a
/// flip-book of its samples, of which all clips share about 64, since every key holds a weight for
/// every target.
class Deformation {
public:
    /// `clips` are those that will be played. They must outlive it.
    Deformation(const std::vector<const Mesh*>& meshes, const std::vector<const Clip*>& clips);

    [[nodiscard]] std::size_t targetCount() const { return m_targets.size(); }
    [[nodiscard]] bool isEmpty() const { return m_targets.empty(); }

    /// Gives the mesh's primitive every target, as all of one glTF mesh must have.
    void addTargets(GltfFile& file, tinygltf::Primitive& primitive, const Mesh& mesh) const;

    [[nodiscard]] std::vector<float> weightsAt(const ClipBlend& blend) const;

private:
    struct Target {
        int node = 0; ///< With the morph's number, or else a sample of a clip.
        int morph = 0;
        float restWeight = 0;
        ClipMoment sample{};
        float spacing = 0; ///< Seconds from that to the next.
    };

    [[nodiscard]] static float weightOf(const Target& target, ClipMoment moment);

    std::vector<Target> m_targets;
};

/// Of all its meshes, for the clips that it plays.
Deformation deformationOf(const BakedSkin& bakedSkin);

/// The weights of one node, taken a frame at a time. Those that stay as they are get no keys.
class WeightKeys {
public:
    WeightKeys(int node, Spool& spool) : m_node(node), m_times(spool), m_weights(spool) {}

    void add(float seconds, const std::vector<float>& weights);
    void write(GltfFile& file, tinygltf::Animation& animation) const;

private:
    int m_node;
    SpooledList<float> m_times;
    SpooledList<float> m_weights;
    std::vector<float> m_last;
    float m_lastTime = 0;
};

} // namespace sandtable::gltf
