#pragma once

#include "plugins/models/common/reading.h"

namespace sandtable::models {

/// Reads the file with Assimp, as the format that has this extension. Of an FBX file it reads only
/// the names and order of the nodes, the materials, and meshes with a vertex for each corner.
void readWithAssimp(const QString& extension, Reading& reading);

} // namespace sandtable::models
