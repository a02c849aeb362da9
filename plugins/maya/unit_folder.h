#pragma once

#include "model/formats/format.h"

namespace sandtable::maya {

/// Whether the path is a .ma or .mb file, which only Maya can read.
bool isScene(const QString& path);

/// Returns the failure for such a scene, which tells the user how to export its mesh.
Failure sceneFailure(const QString& path);

/// Whether the path is a folder that holds a scene, or has caches in it or one level under it.
bool isUnitFolder(const QString& path);

/// Imports the folder's mesh as a model with a clip for each cache, and a unit type that uses the
/// model. The path of a cache or a scene stands for the folder that it is in.
Result<Imported> readUnitFolder(const QString& path, const ModelLoader& models);

} // namespace sandtable::maya
