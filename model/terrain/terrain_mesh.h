#pragma once

#include "model/assets/model.h"
#include "model/platform/export.h"
#include "model/terrain/heightfield.h"

namespace sandtable {

/// Triangulates the ground, with normals. A textured mesh has UVs, and any other has vertex colours
/// that follow height and slope. There is a vertex per heightmap pixel up to `mostSpans` on a side;
/// a larger map is resampled.
SANDTABLE_API Mesh terrainMesh(const Heightfield& ground, int mostSpans, bool isTextured);

} // namespace sandtable
