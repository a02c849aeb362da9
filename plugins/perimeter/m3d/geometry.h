#pragma once

#include "model/assets/model.h"
#include "plugins/perimeter/m3d/items.h"

namespace sandtable::perimeter::m3d {

/// The shape of a mesh block, in either variant, with its material's place in the file's list.
Result<Mesh> readGeometry(const Item& mesh, const QString& path);

/// A geometry block with normals, for a mesh of at most 65,536 vertices.
Item geometryFor(const Mesh& mesh, int material, int ticks);

} // namespace sandtable::perimeter::m3d
