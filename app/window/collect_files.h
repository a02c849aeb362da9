#pragma once

#include "editors/common/workbench.h"

class QWidget;

namespace sandtable::app {

/// Collects the saved project's files in the background, has it use the copies, and calls `save`.
void collectInBackground(editors::Workbench& bench, QWidget* window,
                         const std::function<bool()>& save);

} // namespace sandtable::app
