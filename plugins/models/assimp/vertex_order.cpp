#include "plugins/models/assimp/vertex_order.h"

#include "model/core/files.h"
#include "plugins/models/assimp/plain_text.h"

#include <assimp/Importer.hpp>
#include <assimp/scene.h>

#include <span>

namespace sandtable::models {
namespace {

using Numbers = std::vector<std::uint32_t>;

/// Recovers an OBJ's vertex indices by reading it again with each vertex moved to x = its index.
/// That distinguishes even vertices that coincide.
VertexOrder orderInObj(const aiScene& scene, const QByteArray& text) {
    QByteArray marked;
    std::uint32_t count = 0;
    for (const QByteArray& line : text.split('\n')) {
        const QByteArray start = line.left(2);
        marked +=
            start == "v " || start == "v\t" ? "v " + QByteArray::number(count++) + " 0 0" : line;
        marked += '\n';
    }
    Assimp::Importer importer;
    const aiScene* markedScene =
        importer.ReadFileFromMemory(marked.data(), marked.size(), 0, "obj");
    // Without its materials the marked scene may be split into different meshes, but the face
    // corners keep their order.
    Numbers all;
    for (const aiMesh* mesh : markedScene ? std::span(markedScene->mMeshes, markedScene->mNumMeshes)
                                          : std::span<aiMesh*>()) {
        for (const aiVector3D& vertex : std::span(mesh->mVertices, mesh->mNumVertices)) {
            all.push_back(static_cast<std::uint32_t>(vertex.x));
        }
    }
    std::vector<Numbers> numbers(scene.mNumMeshes);
    std::span<const std::uint32_t> rest = all;
    for (unsigned mesh = 0; mesh < scene.mNumMeshes; ++mesh) {
        const std::size_t own = scene.mMeshes[mesh]->mNumVertices;
        if (own > rest.size()) {
            return {std::vector<Numbers>(scene.mNumMeshes)};
        }
        numbers[mesh].assign(rest.begin(), rest.first(own).end());
        rest = rest.subspan(own);
    }
    return {numbers, count};
}

} // namespace

VertexOrder vertexOrderOf(const Source& source) {
    return source.family == Family::Obj
               ? orderInObj(source.scene,
                            plainText(readFile(source.reading.path).value_or(QByteArray())))
               : VertexOrder{std::vector<Numbers>(source.scene.mNumMeshes)};
}

} // namespace sandtable::models
