#pragma once

#include "model/battle/frame.h"
#include "plugins/gltf/gltf_file.h"

namespace sandtable::gltf {

/// Adds the units as they are on one frame, with `EXT_mesh_gpu_instancing` and a mesh for each
/// pose.
void addStill(GltfFile& file, const Battle& battle, std::span<const UnitNumber> units,
              const Frame& frame);

} // namespace sandtable::gltf
