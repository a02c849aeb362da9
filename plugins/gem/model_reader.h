#pragma once

#include "model/formats/format.h"

namespace sandtable::gem {

/// An `.mdl`, a `.ply` or an `.mtl`.
bool isModel(const QString& path, const QByteArray& head);
/// A missing mesh is a small box, and a material alone is shown on one.
Result<LoadedModel> readModel(const QString& path, QStringList& sideFiles);

Result<Imported> importModel(const QString& path, const ModelLoader& models);

} // namespace sandtable::gem
