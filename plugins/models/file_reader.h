#pragma once

#include "model/assets/model_loader.h"

namespace sandtable::models {

/// Returns the extension, with its dot, that a file's first bytes imply. It is empty for content
/// with no signature, such as OBJ.
QString extensionByContent(const QByteArray& head);

/// Reads a model in this process; see `ModelLoader`. A damaged file can make it crash
/// or hang.
Result<LoadedModel> readInProcess(const QString& path, QStringList& sideFiles);

} // namespace sandtable::models
