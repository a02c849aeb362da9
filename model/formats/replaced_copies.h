#pragma once

#include "model/core/output_files.h"

namespace sandtable {

/// Backs up files that an export is about to remove, or to replace because they look like an
/// earlier export's. The copies are added to `output`, in a new folder in the user's data folder.
/// Files over 64 MiB are skipped. Returns a warning that tells the user where the copies are.
Diagnostics keepCopies(const QStringList& paths, OutputFiles& output);

} // namespace sandtable
