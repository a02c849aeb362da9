#pragma once

#include "model/formats/format.h"
#include "plugins/gem/entity_index.h"

namespace sandtable::gem {

/// Recognises a `.def`, an `.inc`, or a folder that has a `.def` of its own name.
bool isEntity(const QString& path, const QByteArray& head);

/// Imports the entity with every entity that it places, their models and their wrecks. An entity
/// that cannot be found is assumed to be one of the game's stock parts. A vehicle, a soldier or a
/// weapon becomes a model's record. `index` is that of the entity's whole mod, if there is one.
Result<Imported> importEntity(const QString& path, const EntityIndex* index = nullptr);

} // namespace sandtable::gem
