#pragma once

#include "app/cli/command.h"

#include <QProcess>

namespace sandtable::app::cli {

/// Ensures that the command has the display that it needs, or stops the command. Where any display
/// will do and there is none, this starts Xvfb, which runs until the returned process is destroyed.
std::unique_ptr<QProcess> provideDisplay(Needs needs);

} // namespace sandtable::app::cli
