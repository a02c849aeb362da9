#pragma once

#include "model/assets/model_stream.h"

#include <chrono>

// Reading a model in a process of its own, for a library that a bad file can crash or hang.
namespace sandtable {

using ReadModel = std::function<Result<LoadedModel>(const QString& path, QStringList& sideFiles)>;

/// Long enough for any sound file of that one's size.
std::chrono::milliseconds timeoutFor(const QString& path);

/// Runs `program`, which calls `serveModel`. A crash, or no answer in time, is the file's failure.
ModelReading readInChild(const QString& program, const QString& path,
                         std::chrono::milliseconds timeout);

/// The whole `main` of such a program.
int serveModel(int argc, char** argv, const ReadModel& read);

} // namespace sandtable
