#pragma once

#include "model/assets/model.h"
#include "model/platform/export.h"
#include "model/terrain/heightfield.h"

namespace sandtable {

/// Returns meadow green in linear RGB, turning to dry grass in patches and on heights, and to rock
/// on steep slopes. `size` is the terrain's.
SANDTABLE_API glm::vec3 groundColor(glm::vec3 position, glm::vec3 normal, float size);

/// Triangulates the ground, with normals. A textured mesh has UVs, and any other has vertex colours
/// that follow height and slope. There is a vertex per heightmap pixel up to `mostSpans` on a side;
/// a larger map is resampled.
SANDTABLE_API Mesh terrainMesh(const Heightfield& ground, int mostSpans, bool isTextured);

} // namespace sandtable
