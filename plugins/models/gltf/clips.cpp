#include "plugins/models/gltf/clips.h"

#include "plugins/models/gltf/accessors.h"

namespace sandtable::models::gltf {
namespace {

/// Reads the channels of one animation into a clip.
class ClipReader {
public:
    ClipReader(const Asset& asset, const NodeTree& tree) : m_asset(asset), m_tree(tree) {}

    Clip read(const tinygltf::Animation& animation) {
        m_clip.name = QString::fromStdString(animation.name);
        for (const tinygltf::AnimationChannel& channel : animation.channels) {
            const auto* sampler = m_asset.at(animation.samplers, channel.sampler, "samplers");
            if (sampler && m_asset.at(m_asset.model.nodes, channel.target_node, "nodes") &&
                m_tree.indexInModel[channel.target_node] >= 0) {
                readChannel(channel, *sampler);
            }
        }
        for (auto& [node, motion] : m_motions) {
            keepMirroring(motion, transformOf(m_asset.model.nodes[node]));
            m_clip.motions.push_back(std::move(motion));
        }
        m_clip.fps = guessFrameRate(m_clip);
        return std::move(m_clip);
    }

private:
    /// Builds the track of one of `lanes` values that each key holds. Keys that are not finite or
    /// are out of order are left out.
    template <class T>
    Track<T> trackOf(const tinygltf::AnimationSampler& sampler, const std::vector<float>& times,
                     const std::vector<T>& values, std::size_t lane = 0, std::size_t lanes = 1) {
        const bool isCubic = sampler.interpolation == "CUBICSPLINE";
        Track<T> track{{},
                       {},
                       isCubic                           ? Interpolation::Cubic
                       : sampler.interpolation == "STEP" ? Interpolation::Step
                                                         : Interpolation::Linear};
        const std::size_t perKey = lanes * (isCubic ? 3 : 1);
        if (values.size() < times.size() * perKey) {
            m_asset.reading.failAsDamaged(
                Text::tr("the clip \"%1\" has fewer values than keys").arg(m_clip.name));
            return track;
        }
        for (std::size_t key = 0; key < times.size(); ++key) {
            const T* first = &values[key * perKey + lane];
            const T& value = first[isCubic ? lanes : 0];
            const T& last = first[perKey - lanes];
            if (!std::isfinite(times[key] + glm::dot(*first, *first) + glm::dot(value, value) +
                               glm::dot(last, last)) ||
                (!track.times.empty() && times[key] < track.times.back())) {
                continue;
            }
            track.add(times[key], value);
            if (isCubic) {
                track.inTangents.push_back(*first);
                track.outTangents.push_back(last);
            }
        }
        m_clip.seconds = std::max(m_clip.seconds, track.end());
        return track;
    }

    NodeMotion& motionOf(int node) {
        return m_motions.try_emplace(node, NodeMotion{m_tree.indexInModel[node]}).first->second;
    }

    void readChannel(const tinygltf::AnimationChannel& channel,
                     const tinygltf::AnimationSampler& sampler) {
        const std::vector<float> times = readAccessor<float>(m_asset, sampler.input);
        const int node = channel.target_node;
        if (channel.target_path == "translation" || channel.target_path == "scale") {
            (channel.target_path == "scale" ? motionOf(node).scale : motionOf(node).translation) =
                trackOf(sampler, times, readAccessor<glm::vec3>(m_asset, sampler.output));
        } else if (channel.target_path == "rotation") {
            std::vector<glm::quat> rotations;
            std::ranges::transform(readAccessor<glm::vec4>(m_asset, sampler.output),
                                   std::back_inserter(rotations), quaternionOf);
            Track<glm::quat>& track = motionOf(node).rotation = trackOf(sampler, times, rotations);
            std::ranges::for_each(track.values,
                                  [](glm::quat& value) { value = glm::normalize(value); });
        } else if (channel.target_path == "weights" && !times.empty()) {
            const std::vector<float> weights = readAccessor<float>(m_asset, sampler.output);
            const std::size_t morphs =
                weights.size() / times.size() / (sampler.interpolation == "CUBICSPLINE" ? 3 : 1);
            for (std::size_t morph = 0;
                 morph < morphs && m_asset.reading.spend(1, 2 * sizeof(MorphMotion)); ++morph) {
                m_clip.morphs.push_back({m_tree.indexInModel[node], static_cast<int>(morph),
                                         trackOf(sampler, times, weights, morph, morphs)});
            }
        }
    }

    /// Keys the rotation and scale of a node that is mirrored or has no size. A missing track is
    /// otherwise taken from the node's matrix, which cannot tell which axis was mirrored.
    static void keepMirroring(NodeMotion& motion, const Transform& rest) {
        if (glm::any(glm::lessThanEqual(rest.scale, glm::vec3(0)))) {
            motion.rotation = motion.rotation.times.empty() ? Track<glm::quat>{{0}, {rest.rotation}}
                                                            : motion.rotation;
            motion.scale =
                motion.scale.times.empty() ? Track<glm::vec3>{{0}, {rest.scale}} : motion.scale;
        }
    }

    const Asset& m_asset;
    const NodeTree& m_tree;
    Clip m_clip;
    std::map<int, NodeMotion> m_motions; ///< By the file's node.
};

} // namespace

Clip readClip(const Asset& asset, const tinygltf::Animation& animation, const NodeTree& tree) {
    return ClipReader(asset, tree).read(animation);
}

} // namespace sandtable::models::gltf
