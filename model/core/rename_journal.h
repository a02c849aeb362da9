#pragma once

#include "model/core/staged_file.h"
#include "model/platform/export.h"

#include <span>

// Replaces several files together. Each is an ordinary, complete file at every moment. A journal in
// the user's data folder lists the renames, so that the next run can finish them if this process is
// killed.
namespace sandtable {

/// Stages all of the files, renames them into place in order, and then removes the `unwanted`
/// paths. Ctrl+C is deferred until the end. A failure before the first rename changes nothing.
Status replaceTogether(std::span<const std::unique_ptr<StagedFile>> files,
                       const QStringList& unwanted);

/// Finishes the renames of any process that died while renaming, and deletes the staged files of
/// any that died earlier. A file that has changed since is left alone. Returns warnings for the
/// user.
SANDTABLE_API Diagnostics finishInterruptedWrites();

} // namespace sandtable
