#pragma once

#include "editors/common/workbench.h"
#include "model/formats/export_plan.h"

class QWidget;

namespace sandtable::editors {

/// Runs it in the background, with progress and Cancel, and says how it went.
void startExport(Workbench& bench, QWidget* window, ExportPlan plan,
                 const std::function<void()>& onSuccess = {});

} // namespace sandtable::editors
