#pragma once

#include "model/document/file_fields.h"
#include "model/document/project.h"
#include "model/formats/export.h"
#include "model/formats/format_registry.h"
#include "model/platform/export.h"

namespace sandtable {

/// The outcome of `collectFiles`.
struct SANDTABLE_API Collected {
    /// Points the project's paths at the copies.
    void apply(Project& project) const;

    MovedFiles copies;
    MovedFiles outputs;     ///< New targets for the exports that wrote into the user's home folder.
    Diagnostics warnings{}; ///< About files that are missing or still lie elsewhere.
    qsizetype fileCount = 0; ///< The number of files copied, including side files.
};

/// Copies into `<project>.data/` each model, image, recording and game file that lies outside the
/// project's folder, with its side files. Either all are copied or none is.
SANDTABLE_API Result<Collected> collectFiles(const Project& project, const QString& projectFile,
                                             const FormatRegistry& formats,
                                             const Progress& progress = {});

} // namespace sandtable
