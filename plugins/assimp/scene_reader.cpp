#include "plugins/assimp/scene_reader.h"

#include "model/core/limits.h"
#include "model/core/text.h"
#include "plugins/assimp/conversions.h"
#include "plugins/assimp/material_reader.h"
#include "plugins/assimp/mesh_reader.h"

#include <assimp/scene.h>

#include <cmath>
#include <span>

namespace sandtable::assimp {
namespace {

/// Lists the nodes, parents first. Fails if they nest too deep.
bool readNodes(const aiNode& node, int parent, int depth, Model& model,
               std::vector<const aiNode*>& sources) {
    const int index = static_cast<int>(model.nodes.size());
    model.nodes.push_back({convert(node.mName), parent, convert(node.mTransformation)});
    sources.push_back(&node);
    return depth <= limits::nesting &&
           std::ranges::all_of(std::span(node.mChildren, node.mNumChildren),
                               [&](const aiNode* child) {
                                   return readNodes(*child, index, depth + 1, model, sources);
                               });
}

/// Assimp names the nodes that bones and clips move. Of namesakes, a bare node wins over a mesh's.
NodesByName indexNodes(const std::vector<const aiNode*>& sources) {
    NodesByName nodes;
    for (const bool withMeshes : {false, true}) {
        for (int index = 0; index < std::ssize(sources); ++index) {
            if ((sources[index]->mNumMeshes > 0) == withMeshes) {
                nodes.emplace(convert(sources[index]->mName), index);
            }
        }
    }
    return nodes;
}

template <class Key> auto readTrack(const Key* keys, unsigned count, double ticksPerSecond) {
    Track<decltype(convert(keys->mValue))> track;
    for (const Key& key : std::span(keys, count)) {
        const auto seconds = static_cast<float>(key.mTime / ticksPerSecond);
        const auto value = convert(key.mValue);
        if (std::isfinite(seconds + glm::dot(value, value)) &&
            (track.times.empty() || seconds > track.times.back())) {
            track.times.push_back(seconds);
            track.values.push_back(value);
        }
    }
    return track;
}

Clip readClip(const aiAnimation& animation, const NodesByName& nodes) {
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
    return clip;
}

} // namespace

Result<LoadedModel> readScene(const aiScene& scene, const QString& path) {
    auto model = std::make_shared<Model>();
    std::vector<const aiNode*> sources;
    if (!readNodes(*scene.mRootNode, -1, 1, *model, sources)) {
        return failure(Text::tr("the model's nodes nest deeper than the limit of %1 levels")
                           .arg(limits::nesting),
                       path);
    }
    const NodesByName nodes = indexNodes(sources);

    Diagnostics warnings;
    readMaterials(scene, path, *model, warnings);
    for (int node = 0; node < std::ssize(sources); ++node) {
        for (const unsigned index : std::span(sources[node]->mMeshes, sources[node]->mNumMeshes)) {
            Mesh mesh = readMesh(*scene.mMeshes[index], node, nodes, path, warnings);
            if (!mesh.indices.empty()) {
                mesh.material =
                    std::min(mesh.material, static_cast<int>(model->materials.size()) - 1);
                model->meshes.push_back(std::move(mesh));
            }
        }
    }
    if (model->meshes.empty()) {
        return failure(Text::tr("the model has no triangles; export it with its mesh"), path);
    }
    for (const aiAnimation* animation : std::span(scene.mAnimations, scene.mNumAnimations)) {
        Clip& clip = model->clips.emplace_back(readClip(*animation, nodes));
        if (clip.name.isEmpty() || !isPrintable(clip.name)) {
            clip.name =
                QString("clip%1").arg(model->clips.size()); // Projects name it: untranslated.
        }
    }
    return LoadedModel{model, warnings};
}

} // namespace sandtable::assimp
