#pragma once

#include "editors/common/workbench.h"

class QWidget;

namespace sandtable::editors {

/// Says what the last install or write-back in that folder did, and undoes it if the user agrees.
void askToRevert(Workbench& bench, const QString& folder, QWidget* window);

} // namespace sandtable::editors
