#pragma once

#include "model/formats/format.h"

namespace sandtable::gem {

/// Lists the entities of a mod's folder, of a resource folder, or of a folder of entities in one.
std::optional<ModContents> listMod(const QString& folder);

} // namespace sandtable::gem
