#pragma once

#include "model/document/file_fields.h"
#include "model/document/project.h"
#include "model/formats/export.h"
#include "model/formats/format_registry.h"

namespace sandtable {

struct Collected {
    /// Has a project use the copies.
    void apply(Project& project) const;

    MovedFiles copies;
    MovedFiles outputs;      ///< The new targets of exports that led into the user's home.
    Diagnostics warnings{};  ///< Of what still lies elsewhere, or is missing.
    qsizetype fileCount = 0; ///< Of the copies, with all of their side files.
};

/// Copies into `<project>.data/` each model, image, recording and game's file that lies outside the
/// project's folder, with the files that it needs beside it. All are copied or none.
Result<Collected> collectFiles(const Project& project, const QString& projectFile,
                               const FormatRegistry& formats, const Progress& progress = {});

} // namespace sandtable
