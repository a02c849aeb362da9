#pragma once

#include "model/formats/format.h"

// An export replaces only the file that the user has named, and files that Sandtable has written.
namespace sandtable {

/// Returns a guard that refuses other people's files as soon as a battle's exporter opens them,
/// before the long work.
OutputFiles::Guard guardFor(const Format& format, const ExportJob& job);

/// Commits the files of a battle, and adds them to the user's history of exports.
Status commitBattleFiles(OutputFiles& output, const ExportJob& job, Diagnostics& warnings);

/// Writes the files that a game's exporter has collected in memory, through a `WritePlan`.
Status commitGameFiles(const OutputFiles& output, const ExportJob& job, Diagnostics& warnings);

} // namespace sandtable
