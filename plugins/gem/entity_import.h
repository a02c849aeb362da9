#pragma once

#include "model/formats/format.h"

namespace sandtable::gem {

/// A `.def` or an `.inc`, or a folder that has a `.def` of its own name.
bool isEntity(const QString& path, const QByteArray& head);

/// The entity with all that it places, their models and their wrecks. What cannot be found is taken
/// for the game's own.
Result<Imported> importEntity(const QString& path, const ModelLoader& models);

} // namespace sandtable::gem
