#pragma once

#include "model/assets/model.h"
#include "model/geometry/bounds.h"
#include "model/terrain/heightmap.h"

namespace sandtable {

/// A mesh seen from above, as a heightmap.
struct TopSurface {
    Heightmap map; ///< Pixels that the mesh does not cover take the nearest height.
    Bounds bounds; ///< The bounds of the whole mesh, in metres.
    bool hasHoles = false;
    bool hasOverhangs = false;
};

/// Samples the model's top surface over the terrain's square. The mesh keeps its own origin, so
/// that exported units stand on it in the program that it came from.
TopSurface topSurfaceOf(const Model& model, float scale, float terrainSize);

} // namespace sandtable
