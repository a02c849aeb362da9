#pragma once

#include "model/formats/format.h"

namespace sandtable::perimeter {

/// Each library whole, into `Scripts`. If the project has none, its sets go into the game's own.
Status exportLibraries(const ExportJob& job, OutputFiles& output);

Result<std::vector<Rewrite>> rewritesOf(const Record& project);

} // namespace sandtable::perimeter
