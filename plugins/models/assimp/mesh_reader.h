#pragma once

#include "plugins/models/assimp/material_reader.h"

#include <map>

struct aiMesh;

namespace sandtable::models {

/// Indices in Model::nodes, by node name.
using NodesByName = std::map<QString, int>;

/// Converts one mesh, keeping its vertices in Assimp's order. Points and lines are left out. So are
/// triangles with a corner that is not finite, with a warning.
Mesh readMesh(const aiMesh& from, int node, const NodesByName& nodes,
              const std::vector<UvMapping>& mappings, const Source& source);

} // namespace sandtable::models
