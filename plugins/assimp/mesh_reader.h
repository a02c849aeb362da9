#pragma once

#include "plugins/assimp/material_reader.h"

#include <map>

struct aiMesh;

namespace sandtable::assimp {

/// Indices in Model::nodes, by node name.
using NodesByName = std::map<QString, int>;

/// Converts one mesh, keeping its vertices in Assimp's order. Points and lines are left out. So are
/// triangles with a corner that is not finite, with a warning.
Mesh readMesh(const aiMesh& from, int node, const NodesByName& nodes,
              const std::vector<UvMapping>& mappings, Source& source);

/// Merges vertices whose attributes and source index are all equal. Assimp gives each corner of
/// each face its own vertex, except for glTF files.
void weld(Mesh& mesh);

} // namespace sandtable::assimp
