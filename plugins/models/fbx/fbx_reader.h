#pragma once

#include "plugins/models/common/reading.h"

namespace sandtable::models::fbx {

/// Reads an FBX file's bytes into `reading`. Assimp reads its materials and triangulates its
/// meshes. The rest is read here, since Assimp loses pivots, geometric transforms, scale
/// inheritance, the interpolation of keys, and the numbers of control points.
void read(const QByteArray& bytes, Reading& reading);

/// Reads all of the file that does not need Assimp, for the fuzzer. The model gets no meshes.
void readWithoutMeshes(const QByteArray& bytes, Reading& reading);

} // namespace sandtable::models::fbx
