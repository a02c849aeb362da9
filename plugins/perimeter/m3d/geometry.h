#pragma once

#include "model/assets/model.h"
#include "plugins/perimeter/m3d/items.h"

namespace sandtable::perimeter::m3d {

/// Reads a mesh block's geometry, in either the variant with normals or the older one without. The
/// result's material is an index in the file's list of materials.
Result<Mesh> readGeometry(const Item& mesh, const QString& path);

/// Makes a geometry block with normals. The mesh must have at most 65,536 vertices.
Item geometryFor(const Mesh& mesh, int material, int ticks);

} // namespace sandtable::perimeter::m3d
