#pragma once

#include "model/document/project.h"
#include "model/platform/export.h"

namespace sandtable {

/// Replaces the path `missing` with `found` wherever the problems report it. Each other missing
/// file is looked for too: as if it had moved the same way, then beside `found`, then in the
/// subfolders there. Returns how many files were found in all.
SANDTABLE_API int relocate(Project& project, const Diagnostics& problems, const QString& missing,
                           const QString& found);

} // namespace sandtable
