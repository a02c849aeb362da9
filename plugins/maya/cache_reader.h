#pragma once

#include "model/assets/model_loader.h"

namespace sandtable::maya {

/// Whether a file that starts with these bytes is a cache's description or its data.
bool isCache(const QByteArray& head);

/// Returns the path of a data file's .xml description if it has one, and otherwise `path`.
QString descriptionOf(const QString& path);

/// Reads a cache as a model with no meshes and one clip, which is named after the file and has a
/// point cache for each shape. Missing or damaged samples are warnings, and the clip plays across
/// them.
Result<LoadedModel> readCache(const QString& path, QStringList& sideFiles);

} // namespace sandtable::maya
