#pragma once

#include "model/core/result.h"
#include "model/document/file_fields.h"
#include "model/document/project.h"
#include "model/document/source_map.h"
#include "model/platform/export.h"

namespace sandtable {

/// The newest version of the project file, and the one that is written.
constexpr int projectFileVersion = 1;

/// A project as read from its file, with the line of each record.
struct OpenedProject {
    Project project;
    SourceMap source;
};

/// Reads a project, and fails only on a file that is unreadable, malformed or too new. Anything
/// else that is wrong is kept in the project, for `checkProject` to report and `saveProject` to
/// write back.
SANDTABLE_API Result<OpenedProject> openProject(const QString& path);

/// Parses a project's text. `path` is the file named in errors, and relative paths in the text
/// start from its folder.
SANDTABLE_API Result<OpenedProject> parseProject(const QByteArray& bytes, const QString& path);

/// Returns the text of the project's file, but with absolute paths.
SANDTABLE_API QString projectXml(const Project& project);

/// The outcome of saving a project.
struct SavedProject {
    SourceMap source;
    /// Files that were copied from another data folder into the project's own.
    MovedFiles moved;
};

/// Replaces the project's file atomically. Files that belong to the project (built-in files, and
/// files in an earlier data folder) are first copied to `<project>.data/`, named by their content.
SANDTABLE_API Result<SavedProject> saveProject(const Project& project, const QString& path);

} // namespace sandtable
