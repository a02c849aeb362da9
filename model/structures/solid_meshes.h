#pragma once

#include "model/assets/model.h"
#include "model/geometry/solid.h"
#include "model/platform/export.h"

// Conversions between a model's meshes and the solids that cutting works on.

namespace sandtable {

/// Adds the mesh to the solid, transformed by the matrix. A mirroring matrix does not turn it
/// inside out.
SANDTABLE_API void addMesh(Solid& solid, const Mesh& mesh, const glm::mat4& matrix);
/// Returns the meshes that are shown at rest as a solid: all of them, or those of one node.
SANDTABLE_API Solid solidOf(const Model& model, const glm::mat4& matrix,
                            std::optional<int> node = {});
/// Returns a mesh for each of the solid's materials, attached to the node.
SANDTABLE_API std::vector<Mesh> meshesOf(const Solid& solid, int node);

} // namespace sandtable
