#pragma once

#include "editors/common/workbench.h"

class QAction;
class QWidget;

namespace sandtable::editors {

/// Reads a file or a folder in the background, then adds it to the project and selects it. A file
/// that holds only clips goes to the selected model. `forModel` is triggered if the file is a plain
/// model.
void importInto(Workbench& bench, QWidget* window, const QString& path,
                QAction* forModel = nullptr);

/// Adds a `ClipFile` record to the model for each path, and selects the new records.
void addClipFiles(Workbench& bench, RecordId model, const QStringList& paths);

/// Returns a file dialog's filter for everything that can be imported.
QString importFilter(const FormatRegistry& formats);

} // namespace sandtable::editors
