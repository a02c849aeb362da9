#pragma once

#include "model/assets/model_stream.h"

#include <chrono>

// Reads models in a child process, for libraries that a bad file can crash or hang.
namespace sandtable {

using ReadModel = std::function<Result<LoadedModel>(const QString& path, QStringList& sideFiles)>;

/// Returns a timeout that is long enough to read any valid file of this file's size.
std::chrono::milliseconds timeoutFor(const QString& path);

/// Runs `program`, which calls `serveModel`. A crash or a timeout is reported as a failure of the
/// file.
ModelReading readInChild(const QString& program, const QString& path,
                         std::chrono::milliseconds timeout);

/// Implements the whole `main` of a program that `readInChild` runs.
int serveModel(int argc, char** argv, const ReadModel& read);

} // namespace sandtable
