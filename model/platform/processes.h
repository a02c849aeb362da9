#pragma once

#include <system_error>

class QProcess;

namespace sandtable {

enum class ChildEnding {
    Asked, ///< The child may clear up first.
    Killed
};

/// Has the child end when this process does, even in a crash. Call it before starting the child.
void endWithParent(QProcess& child, ChildEnding ending);

/// Why a child process could not be started.
std::error_code startErrorOf(const QProcess& child);

/// For a process that reads untrusted files and answers on standard output. It ends with its
/// parent, leaves no core file, cannot take all of the machine's memory, and writes bytes
/// unchanged.
void confineThisProcess();

bool isStandardErrorATerminal();

/// Whether windows can be opened. Only on Linux may there be nowhere to open them.
bool hasDisplay();

} // namespace sandtable
