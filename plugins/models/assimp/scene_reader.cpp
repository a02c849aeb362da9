#include "plugins/models/assimp/scene_reader.h"

#include "model/core/limits.h"
#include "model/core/text.h"
#include "plugins/models/assimp/clip_reader.h"
#include "plugins/models/assimp/conversions.h"
#include "plugins/models/assimp/qt_io_system.h"
#include "plugins/models/assimp/vertex_order.h"
#include "plugins/models/common/mesh_cleanup.h"

#include <assimp/Importer.hpp>
#include <assimp/config.h>
#include <assimp/postprocess.h>
#include <assimp/scene.h>

#include <QFileInfo>
#include <span>

namespace sandtable::models {
namespace {

Family familyOf(const QString& extension) {
    return extension == ".fbx"   ? Family::Fbx
           : extension == ".dae" ? Family::Collada
           : extension == ".obj" ? Family::Obj
           : extension == ".bvh" ? Family::Bvh
                                 : Family::Gltf;
}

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

void readScene(const Source& source) {
    Model& model = source.reading.model;
    std::vector<const aiNode*> sources;
    if (!readNodes(*source.scene.mRootNode, -1, 1, model, sources)) {
        source.reading.fail(nestingMessage());
        return;
    }
    const NodesByName nodes = indexNodes(sources, false);
    const std::vector<UvMapping> mappings = readMaterials(source);
    const VertexOrder order = vertexOrderOf(source);
    model.fileVertices = order.total;
    for (int node = 0; node < std::ssize(sources); ++node) {
        for (const unsigned index : std::span(sources[node]->mMeshes, sources[node]->mNumMeshes)) {
            Mesh mesh = readMesh(*source.scene.mMeshes[index], node, nodes, mappings, source);
            mesh.sourceVertices = order.ofMesh[index];
            if (source.family != Family::Fbx) {
                weld(mesh);
            }
            if (!mesh.indices.empty()) {
                model.meshes.push_back(std::move(mesh));
            }
        }
    }
    model.clips = readClips(source, nodes, indexNodes(sources, true));
}

} // namespace

void readWithAssimp(const QString& extension, Reading& reading) {
    const QString& path = reading.path;
    Assimp::Importer importer;
    const QString alias = path.endsWith(extension) ? path : path + extension;
    importer.SetIOHandler(new QtIoSystem(path, alias, reading.sideFiles)); // The importer owns it.
    for (const char* option :
         {AI_CONFIG_IMPORT_FBX_PRESERVE_PIVOTS, AI_CONFIG_IMPORT_FBX_READ_ANIMATIONS,
          AI_CONFIG_IMPORT_FBX_READ_WEIGHTS, AI_CONFIG_IMPORT_FBX_READ_CAMERAS,
          AI_CONFIG_IMPORT_FBX_READ_LIGHTS}) {
        importer.SetPropertyBool(option, false);
    }
    importer.SetPropertyBool(AI_CONFIG_IMPORT_NO_SKELETON_MESHES, true);
    const aiScene* scene =
        importer.ReadFile(alias.toStdString(), aiProcess_Triangulate | aiProcess_GenNormals);
    const auto missing = std::ranges::find_if(
        reading.sideFiles, [](const QString& file) { return !QFileInfo::exists(file); });
    if (missing != reading.sideFiles.end()) {
        scene ? reading.warn(missingFileMessage(*missing))
              : reading.fail(missingFileMessage(*missing));
    }
    if (scene && scene->mRootNode) {
        readScene({*scene, familyOf(extension), reading});
        return;
    }
    // Assimp also refuses some valid files, so this does not say that the file is damaged.
    reading.fail(Text::tr("the model cannot be read (%1); copy it again, or export it as glTF")
                     .arg(QString::fromUtf8(importer.GetErrorString())
                              .replace(alias, QFileInfo(path).fileName())
                              .simplified()
                              .remove(QRegularExpression(R"(\.$)"))));
}

} // namespace sandtable::models
