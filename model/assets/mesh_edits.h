#pragma once

#include "model/assets/model.h"

namespace sandtable {

/// A box round the origin.
Mesh boxMesh(glm::vec3 size);

/// With its morphs. A matrix that mirrors does not turn it inside out.
void transformMesh(Mesh& mesh, const glm::mat4& matrix);

/// The rest are for meshes without skins, morphs or caches.
inline bool isRigid(const Mesh& mesh) {
    return mesh.joints.empty() && !mesh.deforms();
}

/// Adds the other's triangles, unless they differ in node, material or what their vertices hold.
bool absorb(Mesh& mesh, const Mesh& other);

/// For each piece that shares no position with another, its share of each mesh that has any.
std::vector<std::vector<Mesh>> loosePiecesOf(const std::vector<Mesh>& meshes);

/// The vertices at and under a node, in its own frame at rest.
std::vector<glm::vec3> pointsUnder(const Model& model, int node);

} // namespace sandtable
