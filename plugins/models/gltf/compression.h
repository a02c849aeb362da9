#pragma once

#include "plugins/models/gltf/asset.h"

// Each of these decodes what an extension has packed into new buffers, so that the asset can be
// read as usual.
namespace sandtable::models::gltf {

/// Unpacks the buffer views of `EXT_meshopt_compression`.
void unpackMeshopt(Asset& asset);

/// Unpacks the primitives of `KHR_draco_mesh_compression`. The accessors must have been parsed.
void unpackDraco(Asset& asset);

} // namespace sandtable::models::gltf
