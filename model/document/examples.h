#pragma once

#include "model/document/project_file.h"

#include <QStringList>

namespace sandtable {

/// Returns the names of the examples that are built into the program.
QStringList exampleNames();

/// Opens an example as a project without a file. Saving it makes a self-contained copy.
Result<OpenedProject> openExample(const QString& name);

} // namespace sandtable
