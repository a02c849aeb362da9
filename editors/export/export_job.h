#pragma once

#include "editors/common/workbench.h"
#include "model/formats/export_plan.h"

class QWidget;

namespace sandtable::editors {

/// Runs the export in the background, with progress and Cancel, and reports the result.
void startExport(Workbench& bench, QWidget* window, ExportPlan plan,
                 const std::function<void()>& onSuccess = {});

} // namespace sandtable::editors
