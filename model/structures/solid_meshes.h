#pragma once

#include "model/assets/model.h"
#include "model/geometry/solid.h"
#include "model/platform/export.h"

// Conversions between a model's meshes and the solids that cutting works on.

namespace sandtable {

/// Adds the mesh, moved by the matrix. One that mirrors does not turn it inside out.
SANDTABLE_API void addMesh(Solid& solid, const Mesh& mesh, const glm::mat4& matrix);
/// The meshes that are shown at rest: all of them, or those of one node.
SANDTABLE_API Solid solidOf(const Model& model, const glm::mat4& matrix,
                            std::optional<int> node = {});
/// A mesh for each material, on that node.
SANDTABLE_API std::vector<Mesh> meshesOf(const Solid& solid, int node);

} // namespace sandtable
