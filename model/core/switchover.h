#pragma once

#include <QString>
#include <map>

// Replaces several files at one stroke, whenever the process may be killed, and touches no other.
//
// A hidden folder gets hard links to the files as they are, in `old`, and as they will be, in
// `new`, and a symbolic link `now` to `old`. Each file is replaced by a link through `now`, which
// changes nothing that can be read. One rename then turns `now` to `new`, and the links give way to
// the files.
namespace sandtable {

/// Each path gets what has been written through its file handle. Returns false, with the files as
/// they were, on systems other than Linux, on disks without links, and for files on several disks.
bool switchOver(const std::map<QString, int>& handles);

/// If a kill has left the path a link, makes it and its fellows plain files again, as they read
/// now.
void settleSwitchover(const QString& path);

} // namespace sandtable
