#pragma once

#include "editors/common/workbench.h"

class QWidget;

namespace sandtable::app {

/// Copies the saved project's files into its folder in the background, makes the project refer to
/// the copies, and calls `save`.
void collectInBackground(editors::Workbench& bench, QWidget* window,
                         const std::function<bool()>& save);

} // namespace sandtable::app
