#pragma once

#include "model/assets/model.h"

namespace sandtable {

/// How far morphs and caches move each vertex of the mesh at a moment of a clip. Empty for a mesh
/// that does not deform.
std::vector<glm::vec3> offsetsAt(const Mesh& mesh, const Clip& clip, float seconds);

/// The same, with the offsets of its normals.
Morph morphAt(const Mesh& mesh, const Clip& clip, float seconds);

} // namespace sandtable
