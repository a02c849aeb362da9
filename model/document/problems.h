#pragma once

#include "model/document/project.h"
#include "model/document/source_map.h"

namespace sandtable {

/// Returns the problems in the project's records. No file is read.
Diagnostics checkProject(const Project& project);

/// Fills in the file, line and path of each problem, and puts them in file order.
Diagnostics located(Diagnostics problems, const Project& project, const SourceMap& source);

} // namespace sandtable
