#pragma once

#include "model/assets/model.h"
#include "plugins/perimeter/m3d/items.h"

#include <map>

namespace sandtable::perimeter::m3d {

/// The files of a model's textures, by name.
using TextureFiles = std::map<QString, QByteArray>;

/// A block for each of the model's materials, in order, and at least one. Their textures are added
/// to `files`, with `stem` before their names so that no file of the game's stands in for them.
Result<std::vector<Item>> materialsFor(const Model& model, const QString& stem,
                                       TextureFiles& files);

} // namespace sandtable::perimeter::m3d
