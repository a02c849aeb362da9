#pragma once

#include "app/cli/command.h"

namespace sandtable::app::cli {

/// The whole program: picks the command, makes the application that it needs, and runs it.
ExitCode run(int& argc, char** argv);

} // namespace sandtable::app::cli
