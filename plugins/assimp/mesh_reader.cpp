#include "plugins/assimp/mesh_reader.h"

#include "model/core/text.h"
#include "plugins/assimp/conversions.h"

#include <assimp/mesh.h>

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

void readVertices(const aiMesh& source, Mesh& mesh) {
    for (unsigned vertex = 0; vertex < source.mNumVertices; ++vertex) {
        mesh.positions.push_back(finiteOrZero(convert(source.mVertices[vertex])));
        const glm::vec3 normal =
            glm::normalize(source.HasNormals() ? convert(source.mNormals[vertex]) : glm::vec3(0));
        mesh.normals.push_back(isFinite(normal) ? normal : glm::vec3(0, 1, 0));
        if (source.HasTextureCoords(0)) {
            mesh.uvs.emplace_back(finiteOrZero(convert(source.mTextureCoords[0][vertex])));
        }
        if (source.HasVertexColors(0)) {
            const aiColor4D& color = source.mColors[0][vertex];
            mesh.colors.push_back(
                glm::clamp(finiteOrZero({color.r, color.g, color.b}), 0.0F, 1.0F));
        }
    }
}

/// Keeps the four heaviest, in descending order.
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

Mesh readMesh(const aiMesh& source, int node, const NodesByName& nodes, const QString& path,
              Diagnostics& warnings) {
    Mesh mesh;
    mesh.node = node;
    mesh.material = static_cast<int>(source.mMaterialIndex);
    readVertices(source, mesh);
    if (source.HasBones()) {
        readSkin(source, nodes, mesh);
    }
    int broken = 0;
    for (const aiFace& face : std::span(source.mFaces, source.mNumFaces)) {
        const std::span corners(face.mIndices, face.mNumIndices);
        if (!std::ranges::all_of(corners, [&](unsigned vertex) {
                return vertex < source.mNumVertices && isFinite(convert(source.mVertices[vertex]));
            })) {
            ++broken;
        } else if (corners.size() == 3) {
            mesh.indices.insert(mesh.indices.end(), corners.begin(), corners.end());
        }
    }
    if (broken > 0) {
        warnings.push_back({.severity = Severity::Warning,
                            .message = Text::tr("%1 triangles of the mesh \"%2\" have corners that "
                                                "are not numbers, and are left out; mend the mesh")
                                           .arg(QString::number(broken), convert(source.mName)),
                            .file = path});
    }
    return mesh;
}

} // namespace sandtable::assimp
