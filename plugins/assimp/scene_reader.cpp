#include "plugins/assimp/scene_reader.h"

#include "model/core/limits.h"
#include "model/core/text.h"
#include "plugins/assimp/clip_reader.h"
#include "plugins/assimp/conversions.h"
#include "plugins/assimp/vertex_order.h"

#include <assimp/scene.h>

#include <span>

namespace sandtable::assimp {
namespace {

/// Appends the node and its descendants, parents first. Returns false if they nest too deep.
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

/// Indexes the nodes by name, which is how Assimp refers to them. Among nodes that share a name,
/// `prefersMeshes` says whether one with meshes or one without wins.
NodesByName indexNodes(const std::vector<const aiNode*>& sources, bool prefersMeshes) {
    NodesByName nodes;
    for (const bool withMeshes : {prefersMeshes, !prefersMeshes}) {
        for (int index = 0; index < std::ssize(sources); ++index) {
            if ((sources[index]->mNumMeshes > 0) == withMeshes) {
                nodes.emplace(convert(sources[index]->mName), index);
            }
        }
    }
    return nodes;
}

/// Gives each node a unique, untranslated name, since projects refer to nodes by name. Among nodes
/// that share a name, the one that clips animate keeps it.
void nameNodes(Model& model, const NodesByName& animated) {
    for (int index = 0; index < std::ssize(model.nodes); ++index) {
        QString& name = model.nodes[index].name;
        if (name.isEmpty() || !isPrintable(name)) {
            name = "node" + QString::number(index);
        } else if (animated.at(name) != index) {
            name += ' ' + QString::number(index);
        }
    }
}

/// Rotates the root of a Z-up FBX file to Y-up. Assimp reports the up axis but does not convert it.
void convertToYUp(const Source& source, Model& model) {
    int up = 1;
    if (source.family == Family::Fbx && source.scene.mMetaData &&
        source.scene.mMetaData->Get("UpAxis", up) && up == 2) {
        const glm::mat3 zUpToYUp(1, 0, 0, 0, 0, -1, 0, 1, 0);
        model.nodes.front().local = glm::mat4(zUpToYUp) * model.nodes.front().local;
    }
}

} // namespace

Result<LoadedModel> readScene(Source source) {
    auto model = std::make_shared<Model>();
    std::vector<const aiNode*> sources;
    if (!readNodes(*source.scene.mRootNode, -1, 1, *model, sources)) {
        return failure(Text::tr("the model's nodes nest deeper than the limit of %1 levels")
                           .arg(limits::nesting),
                       source.path);
    }
    const NodesByName nodes = indexNodes(sources, false);
    const std::vector<UvMapping> mappings = readMaterials(source, *model);
    const VertexOrder order = vertexOrderOf(source);
    model->fileVertices = order.total;
    for (int node = 0; node < std::ssize(sources); ++node) {
        std::uint32_t next = 0; // In glTF, vertex indices run on through a node's primitives.
        for (const unsigned index : std::span(sources[node]->mMeshes, sources[node]->mNumMeshes)) {
            Mesh mesh = readMesh(*source.scene.mMeshes[index], node, nodes, mappings, source);
            mesh.sourceVertices = order.ofMesh[index];
            if (mesh.sourceVertices.empty() && source.family == Family::Gltf) {
                mesh.sourceVertices.resize(mesh.positions.size());
                std::ranges::generate(mesh.sourceVertices, [&] { return next++; });
            } else {
                weld(mesh);
            }
            if (!mesh.indices.empty()) {
                model->meshes.push_back(std::move(mesh));
            }
        }
    }
    model->clips = readClips(source, nodes, indexNodes(sources, true));
    nameNodes(*model, nodes);
    convertToYUp(source, *model);
    if (const Status hasTriangles = checkHasTriangles(*model, source.path);
        !hasTriangles && model->clips.empty()) {
        return Failure(hasTriangles.error());
    }
    return LoadedModel{model, source.warnings};
}

} // namespace sandtable::assimp
