#pragma once

#include "model/formats/format.h"

namespace sandtable::perimeter {

/// Whether the path is a library file, or a game's or mod's folder with a library in `Scripts`.
bool isLibrary(const QString& path, const QByteArray& head);

/// Imports a record for the library, a chain set for each entry, and a record for each of the
/// entries' models that is found in the game's folder.
Result<Imported> importLibrary(const QString& path, const ModelLoader& models);

} // namespace sandtable::perimeter
