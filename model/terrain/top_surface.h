#pragma once

#include "model/assets/model.h"
#include "model/geometry/bounds.h"
#include "model/terrain/heightmap.h"

namespace sandtable {

/// The heights of a mesh as seen from above, for use as terrain.
struct TopSurface {
    Heightmap map; ///< Points that the mesh does not cover take the nearest height.
    Bounds bounds; ///< The bounds of the whole mesh, in metres.
    bool hasHoles = false;
    bool hasOverhangs = false;
};

/// Samples the model's highest surface over the terrain's square. The model keeps its own origin,
/// so that units exported from the battle stand on it in the program that it came from.
TopSurface topSurfaceOf(const Model& model, float scale, float terrainSize);

} // namespace sandtable
