#pragma once

#include "editors/common/workbench.h"

namespace sandtable::editors {

class Preview;

/// Returns the Make Unit action, and offers it in the forms of models, curve sets and chain sets.
QAction* installMakeUnit(Workbench& bench, const Preview& preview, QWidget* window);

} // namespace sandtable::editors
