#pragma once

#include "model/formats/battle_export.h"
#include "plugins/gltf/gltf_file.h"

namespace sandtable::gltf {

/// Adds the units and the buildings as they are on one frame. Instances that share a piece, a team
/// and a pose become one node with EXT_mesh_gpu_instancing, whose attribute `_UNIT` holds their
/// unit numbers.
void addStill(GltfFile& file, const Battle& battle, const ExportScope& scope, const Frame& frame);

} // namespace sandtable::gltf
