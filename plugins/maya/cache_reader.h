#pragma once

#include "model/assets/model_loader.h"

namespace sandtable::maya {

/// Whether a file that starts so is a cache's description or its data.
bool isCache(const QByteArray& head);

/// The description that belongs to a data file, or else the file itself.
QString descriptionOf(const QString& path);

/// A model that has only one clip, named after the file, with a point cache for each shape.
/// Samples that are missing or damaged are warnings, and the clip plays across them.
Result<LoadedModel> readCache(const QString& path, QStringList& sideFiles);

} // namespace sandtable::maya
