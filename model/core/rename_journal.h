#pragma once

#include "model/core/staged_file.h"

#include <span>

// Replaces several files together. Each is a plain, whole file at every moment. A journal in the
// user's data folder lists the renames, so that the next run can finish those that a kill cut
// short.
namespace sandtable {

/// Stages all of the files, renames them into place in order, and then removes the `unwanted` ones.
/// Ctrl+C waits until that is done. A failure before the first rename changes nothing.
Status replaceTogether(std::span<const std::unique_ptr<StagedFile>> files,
                       const QStringList& unwanted);

/// Finishes the renames of each process that died among them, and clears away the staged files of
/// one that died before. A file that has been changed since is left alone. Returns what to tell the
/// user.
Diagnostics finishInterruptedWrites();

} // namespace sandtable
