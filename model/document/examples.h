#pragma once

#include "model/document/project_file.h"

#include <QStringList>

namespace sandtable {

/// The examples built into the program.
QStringList exampleNames();

/// The example as a project without a file. Saving it makes a self-contained copy.
Result<OpenedProject> openExample(const QString& name);

} // namespace sandtable
