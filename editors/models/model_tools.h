#pragma once

#include "editors/common/workbench.h"

class QWidget;

namespace sandtable {

/// Adds Import Model and Make Unit, and a summary of each model.
void installModelTools(Workbench& bench, QWidget* window);

/// Reads the file in the background, then adds it to the project and selects it.
void importModel(Workbench& bench, QWidget* window, const QString& path);

/// The filter of a file dialog for everything that can be imported.
QString importFilter(const FormatRegistry& formats);

} // namespace sandtable
