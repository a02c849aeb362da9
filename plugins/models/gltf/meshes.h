#pragma once

#include "plugins/models/gltf/materials.h"

namespace sandtable::models::gltf {

/// Reads each triangle primitive of a glTF mesh. `joints` are those of its node's skin, or none.
/// `name` is for messages.
std::vector<Mesh> readMeshes(const Asset& asset, const tinygltf::Mesh& from,
                             const std::vector<Joint>& joints, const QString& name,
                             MaterialReader& materials);

} // namespace sandtable::models::gltf
