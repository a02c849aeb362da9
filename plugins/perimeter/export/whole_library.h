#pragma once

#include "model/formats/format.h"

namespace sandtable::perimeter {

/// Writes each library in full into the target's `Scripts` folder. If the project has no library,
/// its chain sets are written into a copy of the game's stock library.
Status exportLibraries(const ExportJob& job, OutputFiles& output);

/// Returns each imported library as Write Back would write it. See `Format::rewrites`.
Result<std::vector<Rewrite>> rewritesOf(const Record& project);

} // namespace sandtable::perimeter
