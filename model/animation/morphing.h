#pragma once

#include "model/assets/model.h"
#include "model/platform/export.h"

namespace sandtable {

/// Returns the offset that morphs and point caches give each vertex of the mesh at a time in a
/// clip. Empty for a mesh that does not deform.
std::vector<glm::vec3> offsetsAt(const Mesh& mesh, const Clip& clip, float seconds);

/// Returns the position offsets of `offsetsAt` together with the offsets of the normals.
SANDTABLE_API Morph morphAt(const Mesh& mesh, const Clip& clip, float seconds);

} // namespace sandtable
