#pragma once

#include "model/assets/model.h"
#include "model/core/diagnostic.h"

#include <map>

struct aiMesh;

namespace sandtable::assimp {

using NodesByName = std::map<QString, int>;

/// Keeps the vertices in Assimp's order. Points, lines and triangles that are not finite are left
/// out, the last with a warning.
Mesh readMesh(const aiMesh& source, int node, const NodesByName& nodes, const QString& path,
              Diagnostics& warnings);

} // namespace sandtable::assimp
