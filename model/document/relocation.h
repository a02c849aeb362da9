#pragma once

#include "model/document/project.h"

namespace sandtable {

/// Points the project at `found` wherever it misses the file `missing`. Each other file that the
/// problems miss is looked for too: as if it had moved the same way, then beside `found`, then in
/// the folders under that. Returns how many files were found in all.
int relocate(Project& project, const Diagnostics& problems, const QString& missing,
             const QString& found);

} // namespace sandtable
