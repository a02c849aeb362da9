#pragma once

#include "tests/support/fixtures.h"

#include <QJsonObject>

namespace sandtable {

/// The exit code and output of a process that has ended.
struct ProcessResult {
    int exitCode = -1; ///< -1 if the process crashed or did not start.
    std::string out;
    std::string err;

    [[nodiscard]] QJsonObject json() const;
};

/// Runs a program in the folder, with no display. Each variable is `NAME=VALUE`.
ProcessResult run(const QString& program, const Scratch& folder, const QStringList& arguments,
                  const QStringList& variables = {});

QString programPath();

/// Runs the real program with the arguments of a command line.
ProcessResult sandtable(const Scratch& folder, const QString& commandLine);

/// Runs the real program with further variables in its environment, each as `NAME=VALUE`.
ProcessResult sandtableWith(const QStringList& variables, const Scratch& folder,
                            const QString& commandLine);

} // namespace sandtable
