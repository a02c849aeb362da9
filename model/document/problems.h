#pragma once

#include "model/document/project.h"
#include "model/document/source_map.h"
#include "model/platform/export.h"

namespace sandtable {

/// Returns the problems in the project's records. No file is read.
SANDTABLE_API Diagnostics checkProject(const Project& project);

/// Fills in the file, line and path of each problem, and puts them in file order.
SANDTABLE_API Diagnostics located(Diagnostics problems, const Project& project,
                                  const SourceMap& source);

} // namespace sandtable
