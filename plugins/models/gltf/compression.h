#pragma once

#include "plugins/models/gltf/asset.h"

namespace sandtable::models::gltf {

/// Decodes what `EXT_meshopt_compression` and `KHR_draco_mesh_compression` have packed into new
/// buffers, so that the asset's accessors can be read as usual.
void decompress(Asset& asset);

} // namespace sandtable::models::gltf
