#pragma once

#include "app/cli/command.h"

namespace sandtable::app::cli {

/// Runs the program: picks the command, creates the Qt application that it needs, and runs it.
ExitCode run(int& argc, char** argv);

} // namespace sandtable::app::cli
