#pragma once

#include "model/assets/model_stream.h"
#include "model/platform/export.h"

#include <chrono>

// Reads models in a child process, for libraries that a bad file can crash or hang.
namespace sandtable {

using ReadModel = std::function<Result<LoadedModel>(const QString& path, QStringList& sideFiles)>;

/// Returns a timeout that is long enough to read any valid file of this file's size.
SANDTABLE_API std::chrono::milliseconds timeoutFor(const QString& path);

/// Runs `program`, which calls `serveModel`. A crash or a timeout is reported as a failure of the
/// file.
SANDTABLE_API ModelReading readInChild(const QString& program, const QString& path,
                                       std::chrono::milliseconds timeout);

/// Implements the whole `main` of a program that `readInChild` runs.
SANDTABLE_API int serveModel(int argc, char** argv, const ReadModel& read);

} // namespace sandtable
