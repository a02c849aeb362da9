#pragma once

#include "model/formats/format.h"

namespace sandtable::maya {

/// A .ma or .mb file, which only Maya can read.
bool isScene(const QString& path);

/// Says how to get a mesh out of a scene.
Failure sceneFailure(const QString& path);

/// Whether it is a folder that holds a scene, or has caches in it or one level under it.
bool isUnitFolder(const QString& path);

/// A model of the folder's mesh with a clip for each cache, and a unit that wears it. A cache or a
/// scene stands for the folder that it is in.
Result<Imported> readUnitFolder(const QString& path, const ModelLoader& models);

} // namespace sandtable::maya
