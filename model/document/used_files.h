#pragma once

#include "model/core/result.h"
#include "model/document/project.h"

namespace sandtable {

/// Refuses an output that would replace the project's own file, or one that it refers to.
Status checkNotInUse(const QString& output, const Project& project,
                     const QString& projectFile = {});

} // namespace sandtable
