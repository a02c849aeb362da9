#pragma once

#include "editors/common/workbench.h"

class QWidget;

namespace sandtable::editors {

/// Registers Import, Make Unit and the other actions of a model, and the form's hints and
/// summaries for a model and its child records.
void installModelTools(Workbench& bench, QWidget* window);

} // namespace sandtable::editors
