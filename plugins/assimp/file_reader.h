#pragma once

#include "model/assets/model_loader.h"

namespace sandtable::assimp {

/// With its dot. Empty when the content has no signature, as OBJ has not.
QString extensionByContent(const QByteArray& head);

/// See `ModelLoader`. A damaged file can crash this, or hang it.
Result<LoadedModel> readInProcess(const QString& path, QStringList& sideFiles);

} // namespace sandtable::assimp
