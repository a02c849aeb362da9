#include "plugins/models/assimp/mesh_reader.h"

#include "plugins/models/assimp/conversions.h"
#include "plugins/models/common/mesh_cleanup.h"

#include <assimp/mesh.h>

#include <span>

namespace sandtable::models {
namespace {

void readVertices(const aiMesh& source, const UvMapping& mapping, Mesh& mesh) {
    const unsigned channel = source.HasTextureCoords(mapping.channel) ? mapping.channel : 0;
    for (unsigned vertex = 0; vertex < source.mNumVertices; ++vertex) {
        mesh.positions.push_back(convert(source.mVertices[vertex]));
        mesh.normals.push_back(source.HasNormals() ? convert(source.mNormals[vertex])
                                                   : glm::vec3(0));
        if (source.HasTextureCoords(channel)) {
            const glm::vec2 uv = convert(source.mTextureCoords[channel][vertex]);
            mesh.uvs.push_back(mapping.matrix * glm::vec3(uv, 1));
        }
        if (channel == 0 && source.HasTextureCoords(1)) {
            const glm::vec3 uv = convert(source.mTextureCoords[1][vertex]);
            mesh.secondUvs.emplace_back(uv.x, 1 - uv.y);
        }
        if (source.HasVertexColors(0)) {
            const aiColor4D& color = source.mColors[0][vertex];
            mesh.colors.emplace_back(color.r, color.g, color.b);
        }
    }
}

/// Converts a morph target from Assimp's absolute values to offsets from the base mesh.
Morph readMorph(const aiAnimMesh& target, const Mesh& mesh) {
    const auto offsets = [&](const aiVector3D* values, const std::vector<glm::vec3>& from) {
        std::vector<glm::vec3> result(from.size(), glm::vec3(0));
        for (std::size_t vertex = 0; values && vertex < from.size() && vertex < target.mNumVertices;
             ++vertex) {
            result[vertex] = convert(values[vertex]) - from[vertex];
        }
        return result;
    };
    return {offsets(target.mVertices, mesh.positions), offsets(target.mNormals, mesh.normals)};
}

void readSkin(const aiMesh& source, const NodesByName& nodes, Mesh& mesh, Reading& reading) {
    SkinWeights weights(source.mNumVertices);
    mesh.joints = {{.node = mesh.node}}; // For vertices that no bone moves.
    for (const aiBone* bone : std::span(source.mBones, source.mNumBones)) {
        if (const auto node = nodes.find(convert(bone->mName)); node != nodes.end()) {
            for (const aiVertexWeight& weight : std::span(bone->mWeights, bone->mNumWeights)) {
                weights.add(weight.mVertexId, mesh.joints.size(), weight.mWeight);
            }
            mesh.joints.push_back({node->second, convert(bone->mOffsetMatrix)});
        }
    }
    mesh.influences = weights.finish(convert(source.mName), reading);
}

} // namespace

Mesh readMesh(const aiMesh& from, int node, const NodesByName& nodes,
              const std::vector<UvMapping>& mappings, const Source& source) {
    Mesh mesh;
    mesh.node = node;
    mesh.material =
        static_cast<int>(std::min<std::size_t>(from.mMaterialIndex, mappings.size() - 1));
    readVertices(from, mappings[mesh.material], mesh);
    if (from.HasBones() && source.family != Family::Fbx) {
        readSkin(from, nodes, mesh, source.reading);
    }
    for (const aiAnimMesh* target :
         std::span(from.mAnimMeshes, source.family == Family::Fbx ? 0 : from.mNumAnimMeshes)) {
        mesh.morphs.push_back(readMorph(*target, mesh));
    }
    for (const aiFace& face : std::span(from.mFaces, from.mNumFaces)) {
        if (face.mNumIndices == 3) {
            mesh.indices.insert(mesh.indices.end(), face.mIndices, face.mIndices + 3);
        }
    }
    removeNonNumbers(mesh, convert(from.mName), source.reading);
    return mesh;
}

} // namespace sandtable::models
