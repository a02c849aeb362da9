#pragma once

#include "model/animation/baked_skin.h"
#include "model/animation/posed_model.h"
#include "plugins/gltf/gltf_file.h"

namespace sandtable::gltf {

/// Expresses the morphs and point caches of some meshes as glTF morph targets. A morph becomes one
/// target, and so does each sample of a cache. All clips share about 64 samples, since every key
/// holds a weight for every target.
class Deformation {
public:
    /// `clips` are the clips that will be played. They must outlive this object.
    Deformation(const std::vector<const Mesh*>& meshes, const std::vector<const Clip*>& clips);

    [[nodiscard]] std::size_t targetCount() const { return m_targets.size(); }
    [[nodiscard]] bool isEmpty() const { return m_targets.empty(); }

    /// Adds every target to the mesh's primitive, since all primitives of a glTF mesh must have the
    /// same targets.
    void addTargets(GltfFile& file, tinygltf::Primitive& primitive, const Mesh& mesh) const;

    /// Returns the weight of each target while those clips play.
    [[nodiscard]] std::vector<float> weightsAt(const ClipBlend& blend) const;

    /// Adds the clip's weights to an animation of the node. Morphs that share their key times keep
    /// their keys and interpolation; anything else is sampled at the clip's frame rate.
    void addWeights(GltfFile& file, tinygltf::Animation& animation, int node,
                    const Clip& clip) const;

private:
    /// A morph, given by `node` and `morph`, or else a cache sample, if `sample` has a clip.
    struct Target {
        int node = 0;
        int morph = 0;
        float restWeight = 0;
        ClipMoment sample{};
        float spacing = 0; ///< Seconds between the clip's samples.
    };

    [[nodiscard]] static float weightOf(const Target& target, ClipMoment moment);

    /// Returns the track that a clip has for a target, or null.
    [[nodiscard]] static const Track<float>* trackOf(const Target& target, const Clip& clip);
    /// Returns a track of the clip whose keys and interpolation all the targets share, or null.
    [[nodiscard]] const Track<float>* sharedKeysIn(const Clip& clip) const;

    std::vector<Target> m_targets;
};

/// Returns the deformation of all the skin's meshes, for its baked clips.
Deformation deformationOf(const BakedSkin& bakedSkin);

/// Records the morph weights of one node a frame at a time. Frames on which they do not change get
/// no keys.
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
