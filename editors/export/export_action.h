#pragma once

#include "editors/common/workbench.h"

class QWidget;

namespace sandtable {

/// Asks for a file in any format that can be written, and exports the whole battle to it in the
/// background. The action belongs to the workbench.
QAction* makeExportAction(Workbench& bench, QWidget* window);

} // namespace sandtable
