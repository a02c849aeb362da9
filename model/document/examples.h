#pragma once

#include "model/document/project_file.h"
#include "model/platform/export.h"

#include <QStringList>

namespace sandtable {

/// Returns the names of the examples that are built into the program.
SANDTABLE_API QStringList exampleNames();

/// Opens an example as a project without a file. Saving it makes a self-contained copy.
SANDTABLE_API Result<OpenedProject> openExample(const QString& name);

} // namespace sandtable
