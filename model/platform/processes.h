#pragma once

#include "model/platform/export.h"

#include <QString>
#include <system_error>

class QProcess;

namespace sandtable {

/// How a child process is ended when its parent ends.
enum class ChildEnding {
    Asked, ///< The child is asked to stop, and may clean up first.
    Killed
};

/// Makes the child end when this process does, even in a crash. Call it before starting the child.
SANDTABLE_API void endWithParent(QProcess& child, ChildEnding ending);

/// Returns the reason why a child process could not be started.
SANDTABLE_API std::error_code startErrorOf(const QProcess& child);

/// Restricts a process that reads untrusted files and answers on standard output. The process then
/// leaves no core file and shows no crash dialog, has a memory limit, and writes its output as
/// binary.
void confineThisProcess();

/// Returns the path of another of our programs.
SANDTABLE_API QString programBeside(const QString& name);

/// Whether windows can be opened. Only Linux can lack a display.
SANDTABLE_API bool hasDisplay();

/// On a Wayland desktop that also serves X11 programs, makes Qt use X11, unless the user has chosen
/// a platform. Qt3D's window within a widget stops drawing under some Wayland compositors.
SANDTABLE_API void preferXWayland();

/// Whether this is the Windows program running under Wine.
SANDTABLE_API bool isUnderWine();

} // namespace sandtable
