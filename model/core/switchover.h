#pragma once

#include "model/core/result.h"

#include <functional>
#include <map>

// Replaces several files at one stroke, whenever the process may be killed, and touches no other.
//
// A hidden folder, the yard, gets hard links to the files as they are, in `old`, and as they will
// be, in `new`, and a symbolic link `now` to `old`. Each file is replaced by a link through `now`,
// which changes nothing that can be read. One rename then turns `now` to `new`, and the links give
// way to the files.
namespace sandtable {

/// Each path gets what has been written through its file handle. It calls `oneByOne` instead, with
/// the files as they were, on systems other than Linux, on disks without links, and for files on
/// several disks. A full disk is a failure, and changes nothing.
Status switchOver(const std::map<QString, int>& handles, const std::function<Status()>& oneByOne);

/// Clears away any yard that a kill has left above the path. Its links become plain files again, as
/// they read now.
void settleSwitchover(const QString& path);

} // namespace sandtable
