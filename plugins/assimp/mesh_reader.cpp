#include "plugins/assimp/mesh_reader.h"

#include "model/core/text.h"
#include "plugins/assimp/conversions.h"

#include <assimp/mesh.h>
#include <meshoptimizer.h>

#include <algorithm>
#include <cmath>
#include <span>

namespace sandtable::assimp {
namespace {

bool isFinite(glm::vec3 vector) {
    return std::isfinite(vector.x + vector.y + vector.z);
}

glm::vec3 finiteOrZero(glm::vec3 vector) {
    return isFinite(vector) ? vector : glm::vec3(0);
}

void readVertices(const aiMesh& source, const UvMapping& mapping, Mesh& mesh) {
    const unsigned channel = source.HasTextureCoords(mapping.channel) ? mapping.channel : 0;
    for (unsigned vertex = 0; vertex < source.mNumVertices; ++vertex) {
        mesh.positions.push_back(finiteOrZero(convert(source.mVertices[vertex])));
        const glm::vec3 normal =
            glm::normalize(source.HasNormals() ? convert(source.mNormals[vertex]) : glm::vec3(0));
        mesh.normals.push_back(isFinite(normal) ? normal : glm::vec3(0, 1, 0));
        if (source.HasTextureCoords(channel)) {
            const glm::vec2 uv = convert(source.mTextureCoords[channel][vertex]);
            mesh.uvs.emplace_back(finiteOrZero({mapping.matrix * glm::vec3(uv, 1), 0}));
        }
        if (channel == 0 && source.HasTextureCoords(1)) {
            const glm::vec3 uv = finiteOrZero(convert(source.mTextureCoords[1][vertex]));
            mesh.lightmapUvs.emplace_back(uv.x, 1 - uv.y);
        }
        if (source.HasVertexColors(0)) {
            const aiColor4D& color = source.mColors[0][vertex];
            mesh.colors.push_back(
                glm::clamp(finiteOrZero({color.r, color.g, color.b}), 0.0F, 1.0F));
        }
    }
}

/// Converts a morph target from Assimp's absolute values to offsets from the base mesh.
Morph readMorph(const aiAnimMesh& target, const Mesh& mesh) {
    const auto offsets = [&](const aiVector3D* values, const std::vector<glm::vec3>& from) {
        std::vector<glm::vec3> result(from.size(), glm::vec3(0));
        for (std::size_t vertex = 0; values && vertex < from.size() && vertex < target.mNumVertices;
             ++vertex) {
            result[vertex] = finiteOrZero(convert(values[vertex]) - from[vertex]);
        }
        return result;
    };
    return {offsets(target.mVertices, mesh.positions), offsets(target.mNormals, mesh.normals),
            std::isfinite(target.mWeight) ? target.mWeight : 0};
}

/// Adds a joint's weight to a vertex, keeping the four largest in descending order.
void addWeight(Influence& influence, std::uint16_t joint, float weight) {
    for (int slot = 0; slot < 4; ++slot) {
        if (weight > influence.weights[slot]) {
            std::swap(weight, influence.weights[slot]);
            std::swap(joint, influence.joints[slot]);
        }
    }
}

void readSkin(const aiMesh& source, const NodesByName& nodes, Mesh& mesh) {
    mesh.influences.assign(source.mNumVertices, {.weights = glm::vec4(0)});
    mesh.joints = {{.node = mesh.node}}; // For vertices that no bone moves.
    for (const aiBone* bone : std::span(source.mBones, source.mNumBones)) {
        const auto node = nodes.find(convert(bone->mName));
        if (node == nodes.end()) {
            continue;
        }
        const auto joint = static_cast<std::uint16_t>(mesh.joints.size());
        mesh.joints.push_back({node->second, convert(bone->mOffsetMatrix)});
        for (const aiVertexWeight& weight : std::span(bone->mWeights, bone->mNumWeights)) {
            if (weight.mVertexId < source.mNumVertices && std::isfinite(weight.mWeight)) {
                addWeight(mesh.influences[weight.mVertexId], joint, weight.mWeight);
            }
        }
    }
    for (Influence& influence : mesh.influences) {
        const float total = glm::dot(influence.weights, glm::vec4(1));
        influence.weights = total > 0 ? influence.weights / total : Influence().weights;
    }
}

} // namespace

Mesh readMesh(const aiMesh& from, int node, const NodesByName& nodes,
              const std::vector<UvMapping>& mappings, Source& source) {
    Mesh mesh;
    mesh.node = node;
    mesh.material =
        static_cast<int>(std::min<std::size_t>(from.mMaterialIndex, mappings.size() - 1));
    readVertices(from, mappings[mesh.material], mesh);
    if (from.HasBones()) {
        readSkin(from, nodes, mesh);
    }
    for (const aiAnimMesh* target : std::span(from.mAnimMeshes, from.mNumAnimMeshes)) {
        mesh.morphs.push_back(readMorph(*target, mesh));
        // For formats other than glTF, Assimp reports the morph's full weight, not its rest weight.
        mesh.morphs.back().restWeight *= source.family == Family::Gltf ? 1.0F : 0.0F;
    }

    int broken = 0;
    for (const aiFace& face : std::span(from.mFaces, from.mNumFaces)) {
        const std::span corners(face.mIndices, face.mNumIndices);
        if (!std::ranges::all_of(corners, [&](unsigned vertex) {
                return vertex < from.mNumVertices && isFinite(convert(from.mVertices[vertex]));
            })) {
            ++broken;
        } else if (corners.size() == 3) {
            mesh.indices.insert(mesh.indices.end(), corners.begin(), corners.end());
        }
    }
    if (broken > 0) {
        source.warn(Text::tr("%1 triangles of the mesh \"%2\" have corners that are not numbers "
                             "(NaN), and are left out; mend the mesh")
                        .arg(QString::number(broken), convert(from.mName)));
    }
    return mesh;
}

void weld(Mesh& mesh) {
    if (!mesh.morphs.empty() || mesh.indices.empty()) {
        return;
    }
    const auto forEachArray = [&mesh](auto visit) {
        std::apply([&](auto&... array) { ((array.empty() ? void() : visit(array)), ...); },
                   std::tie(mesh.positions, mesh.normals, mesh.uvs, mesh.lightmapUvs, mesh.colors,
                            mesh.influences, mesh.sourceVertices));
    };
    std::vector<meshopt_Stream> streams;
    forEachArray([&](auto& array) {
        streams.push_back({array.data(), sizeof(array[0]), sizeof(array[0])});
    });
    std::vector<unsigned> remap(mesh.positions.size());
    const std::size_t count =
        meshopt_generateVertexRemapMulti(remap.data(), mesh.indices.data(), mesh.indices.size(),
                                         remap.size(), streams.data(), streams.size());
    forEachArray([&](auto& array) {
        meshopt_remapVertexBuffer(array.data(), array.data(), array.size(), sizeof(array[0]),
                                  remap.data());
        array.resize(count);
    });
    meshopt_remapIndexBuffer(mesh.indices.data(), mesh.indices.data(), mesh.indices.size(),
                             remap.data());
}

} // namespace sandtable::assimp
