#pragma once

#include "app/cli/command.h"

#include <QProcess>

namespace sandtable::app::cli {

/// Sees to it that the command has the display that it needs, or stops it. Where any display will
/// do and there is none, this starts Xvfb, which runs until the returned process is destroyed.
std::unique_ptr<QProcess> provideDisplay(Needs needs);

} // namespace sandtable::app::cli
