#pragma once

#include "model/assets/model.h"
#include "model/platform/export.h"

namespace sandtable {

/// Returns a box centred on the origin.
SANDTABLE_API Mesh boxMesh(glm::vec3 size);

/// Transforms a mesh and its morphs. A mirroring matrix does not turn the mesh inside out.
SANDTABLE_API void transformMesh(Mesh& mesh, const glm::mat4& matrix);

/// Sorts the triangles of each mesh by the key that `keyOf` gives for the mesh and the triangle's
/// offset in `Mesh::indices`, and makes a mesh for each key. `finish` is then called with each mesh
/// and its key. A mesh that deforms stays whole, under the key of most of its triangles.
void splitMeshes(Model& model, const std::function<std::uint64_t(const Mesh&, std::size_t)>& keyOf,
                 const std::function<void(Mesh&, std::uint64_t)>& finish);

/// Adds a copy of a material, which the clips animate as they do the original. Returns its index.
int duplicateMaterial(Model& model, int material);

/// Whether the mesh has no skin, morphs or point cache. The functions below need rigid meshes.
inline bool isRigid(const Mesh& mesh) {
    return mesh.joints.empty() && !mesh.deforms();
}

/// Appends `other`'s triangles to `mesh`. Returns false, changing nothing, if the two differ in
/// node, material or vertex attributes, or if `mesh` is not rigid.
bool tryAppendMesh(Mesh& mesh, const Mesh& other);

/// Splits the meshes into pieces that share no vertex position. Each piece has one mesh for each
/// input mesh that contributes to it.
std::vector<std::vector<Mesh>> loosePiecesOf(const std::vector<Mesh>& meshes);

/// Returns the rest positions of the vertices at and under a node, in that node's frame.
SANDTABLE_API std::vector<glm::vec3> pointsUnder(const Model& model, int node);

} // namespace sandtable
