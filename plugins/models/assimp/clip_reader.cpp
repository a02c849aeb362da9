#include "plugins/models/assimp/clip_reader.h"

#include "plugins/models/assimp/conversions.h"

#include <assimp/scene.h>

#include <cmath>
#include <span>

namespace sandtable::models {
namespace {

/// Appends a key, unless it is not finite or is out of order.
template <class T> void addKey(Track<T>& track, double time, T value) {
    const auto seconds = static_cast<float>(time);
    if (std::isfinite(seconds + glm::dot(value, value)) &&
        (track.times.empty() || seconds > track.times.back())) {
        track.add(seconds, value);
    }
}

template <class Key> auto readTrack(const Key* keys, unsigned count, double ticksPerSecond) {
    Track<decltype(convert(keys->mValue))> track;
    for (const Key& key : std::span(keys, count)) {
        addKey(track, key.mTime / ticksPerSecond, convert(key.mValue));
    }
    return track;
}

void readMorphs(const aiMeshMorphAnim& channel, int node, double ticksPerSecond, Clip& clip) {
    std::map<unsigned, Track<float>> weights;
    for (const aiMeshMorphKey& key : std::span(channel.mKeys, channel.mNumKeys)) {
        for (unsigned index = 0; index < key.mNumValuesAndWeights; ++index) {
            addKey(weights[key.mValues[index]], key.mTime / ticksPerSecond,
                   static_cast<float>(key.mWeights[index]));
        }
    }
    for (auto& [morph, weight] : weights) {
        clip.morphs.push_back({node, static_cast<int>(morph & 0xffffff), std::move(weight)});
    }
}

Clip readClip(const aiAnimation& animation, Family family, const NodesByName& nodes,
              const NodesByName& meshNodes) {
    constexpr double usualTicksPerSecond = 25; // What Assimp assumes where a file does not say.
    const double ticks =
        animation.mTicksPerSecond > 0 ? animation.mTicksPerSecond : usualTicksPerSecond;
    const auto seconds = static_cast<float>(animation.mDuration / ticks);
    Clip clip{convert(animation.mName), std::isfinite(seconds) ? std::max(0.0F, seconds) : 0};
    for (const aiNodeAnim* channel : std::span(animation.mChannels, animation.mNumChannels)) {
        if (const auto node = nodes.find(convert(channel->mNodeName)); node != nodes.end()) {
            clip.motions.push_back(
                {node->second, readTrack(channel->mPositionKeys, channel->mNumPositionKeys, ticks),
                 readTrack(channel->mRotationKeys, channel->mNumRotationKeys, ticks),
                 readTrack(channel->mScalingKeys, channel->mNumScalingKeys, ticks)});
        }
    }
    for (const aiMeshMorphAnim* channel :
         std::span(animation.mMorphMeshChannels, animation.mNumMorphMeshChannels)) {
        if (const auto node = meshNodes.find(convert(channel->mName)); node != meshNodes.end()) {
            readMorphs(*channel, node->second, ticks, clip);
        }
    }
    clip.fps = family == Family::Bvh
                   ? static_cast<float>(std::clamp(std::round(ticks), 1.0, 1000.0))
                   : guessFrameRate(clip);
    return clip;
}

} // namespace

std::vector<Clip> readClips(const Source& source, const NodesByName& nodes,
                            const NodesByName& meshNodes) {
    std::vector<Clip> clips;
    for (const aiAnimation* each :
         std::span(source.scene.mAnimations, source.scene.mNumAnimations)) {
        clips.push_back(readClip(*each, source.family, nodes, meshNodes));
    }
    return clips;
}

} // namespace sandtable::models
