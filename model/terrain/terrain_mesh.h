#pragma once

#include "model/assets/model.h"
#include "model/terrain/heightfield.h"

namespace sandtable {

/// The ground as triangles, with normals, and with colours that follow height and slope or else
/// coordinates for a texture. It has a vertex per heightmap pixel up to `mostSpans` on a side, and
/// is resampled beyond that.
Mesh terrainMesh(const Heightfield& ground, int mostSpans, bool isTextured);

} // namespace sandtable
