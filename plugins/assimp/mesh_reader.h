#pragma once

#include "plugins/assimp/material_reader.h"

#include <map>

struct aiMesh;

namespace sandtable::assimp {

using NodesByName = std::map<QString, int>;

/// Keeps the vertices in Assimp's order. Points, lines and triangles that are not finite are left
/// out, the last with a warning.
Mesh readMesh(const aiMesh& from, int node, const NodesByName& nodes,
              const std::vector<UvMapping>& mappings, Source& source);

/// Joins the vertices that are alike in every way, their origin included. Assimp gives a vertex to
/// each corner of each face, except from glTF.
void weld(Mesh& mesh);

} // namespace sandtable::assimp
