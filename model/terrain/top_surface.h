#pragma once

#include "model/assets/model.h"
#include "model/geometry/bounds.h"
#include "model/terrain/heightmap.h"

namespace sandtable {

/// A mesh as seen from above.
struct TopSurface {
    Heightmap map; ///< Where the mesh is absent, the nearest height carries on.
    Bounds bounds; ///< Of the whole mesh, in metres.
    bool hasHoles = false;
    bool hasOverhangs = false;
};

/// Over the terrain's square. The mesh keeps its own origin, so that units exported from the battle
/// stand on it in the program that it came from.
TopSurface topSurfaceOf(const Model& model, float scale, float terrainSize);

} // namespace sandtable
