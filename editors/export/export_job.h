#pragma once

#include "editors/export/output_queue.h"
#include "model/formats/export_plan.h"

class QWidget;

namespace sandtable::editors {

/// Adds an export of the battle to the queue, and reports the result when it comes.
void queueExport(Workbench& bench, QWidget* window, OutputQueue& queue, const ExportPlan& plan);

/// Exports a game's files, and reports the result. The editor waits, since the files are merged
/// with those on disk, which an Install or a Write Back must not change meanwhile.
void startExport(Workbench& bench, QWidget* window, const ExportPlan& plan);

} // namespace sandtable::editors
