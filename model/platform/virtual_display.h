#pragma once

#include "model/platform/export.h"

#include <QProcess>
#include <memory>

namespace sandtable {

/// Starts Xvfb, and makes it this process's display until the returned process is destroyed.
/// Returns null if it cannot be started.
SANDTABLE_API std::unique_ptr<QProcess> startVirtualDisplay();

} // namespace sandtable
