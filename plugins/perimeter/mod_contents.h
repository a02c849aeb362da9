#pragma once

#include "model/formats/format.h"

namespace sandtable::perimeter {

/// Lists the libraries and the models of a folder that has a `mod.ini`.
std::optional<ModContents> listMod(const QString& folder);

/// Describes the library that has been imported.
std::vector<Fact> describeLibrary(const Battle& battle);

} // namespace sandtable::perimeter
