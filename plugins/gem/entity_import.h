#pragma once

#include "model/formats/format.h"

namespace sandtable::gem {

/// Recognises a `.def`, an `.inc`, or a folder that has a `.def` of its own name.
bool isEntity(const QString& path, const QByteArray& head);

/// Imports the entity with every entity that it places, their models and their wrecks. An entity
/// that cannot be found is assumed to be one of the game's stock parts.
Result<Imported> importEntity(const QString& path, const ModelLoader& models);

} // namespace sandtable::gem
