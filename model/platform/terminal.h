#pragma once

#include "model/platform/export.h"

#include <QStringList>

namespace sandtable {

/// Returns the program's arguments before there is an application. On Windows, `argv` holds only
/// the characters of the local code page.
SANDTABLE_API QStringList programArguments(int argc, char** argv);

/// Makes standard output and standard error pass UTF-8 through unchanged, and a console show it,
/// until the program exits.
SANDTABLE_API void useUtf8Output();

SANDTABLE_API bool isStandardErrorATerminal();

} // namespace sandtable
