#pragma once

#include "model/core/output_files.h"

namespace sandtable {

/// Adds copies of the files, as they now are, to the output. They go into a new folder among the
/// user's data. It is for what an export removes, and for what it replaces because it looks like an
/// earlier export's. A file of more than 64 MiB is left out. Returns what to tell the user.
Diagnostics keepCopies(const QStringList& paths, OutputFiles& output);

} // namespace sandtable
