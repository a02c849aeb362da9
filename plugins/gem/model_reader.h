#pragma once

#include "model/formats/format.h"

namespace sandtable::gem {

/// Recognises an `.mdl`, a `.ply` or an `.mtl`.
bool isModel(const QString& path, const QByteArray& head);
/// Reads a model. A missing mesh is shown as a small box, and an `.mtl` alone is shown on a box.
Result<LoadedModel> readModel(const QString& path, QStringList& sideFiles);

/// Recognises an `.anm`.
bool isClip(const QString& path, const QByteArray& head);

/// Reads an `.anm` as a model without meshes, whose bones are those of an `.mdl` beside it.
Result<LoadedModel> readClip(const QString& path, QStringList& sideFiles);

/// Checks that the model can be read, and returns a record that refers to it.
Result<Imported> importModel(const QString& path, const ModelLoader& models);

} // namespace sandtable::gem
