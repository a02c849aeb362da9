#pragma once

#include "model/formats/format.h"

namespace sandtable::perimeter {

/// A library, or a game's or a mod's folder that has one in `Scripts`.
bool isLibrary(const QString& path, const QByteArray& head);

/// The library, a chain set for each entry, and those of its models that lie in the game's folder.
Result<Imported> importLibrary(const QString& path, const ModelLoader& models);

} // namespace sandtable::perimeter
