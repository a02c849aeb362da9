#pragma once

#include "model/formats/format.h"

namespace sandtable::perimeter {

/// Each library whole, into `Scripts`. Sets that have none make one up, if the project has none at
/// all.
Status exportLibraries(const ExportJob& job, OutputFiles& output);

Result<std::vector<Rewrite>> rewritesOf(const Record& project);

} // namespace sandtable::perimeter
