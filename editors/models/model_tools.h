#pragma once

#include "editors/common/workbench.h"

class QWidget;

namespace sandtable::editors {

/// Adds importing and Make Unit, and what the form says of a model and its children.
void installModelTools(Workbench& bench, QWidget* window);

} // namespace sandtable::editors
