#pragma once

#include "model/document/project.h"
#include "model/formats/export.h"
#include "model/formats/format_registry.h"

namespace sandtable {

struct Collected {
    /// Has a project use the copies.
    void apply(Project& project) const;

    std::map<QString, QString> copies; ///< By the path that the project names.
    Diagnostics warnings{};            ///< Of what still lies elsewhere, or is missing.
};

/// Copies into `<project>.data/` each model, image and recording that lies outside the project's
/// folder, with the files that it needs beside it. All are copied or none. The paths that a record
/// writes to, in a game or for an export, stay as they are.
Result<Collected> collectFiles(const Project& project, const QString& projectFile,
                               const FormatRegistry& formats, const Progress& progress = {});

} // namespace sandtable
