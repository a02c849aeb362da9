#pragma once

#include "model/core/result.h"
#include "model/document/file_fields.h"
#include "model/document/project.h"
#include "model/document/source_map.h"

namespace sandtable {

/// The newest version of the project file, and the one that is written.
constexpr int projectFileVersion = 1;

struct OpenedProject {
    Project project;
    SourceMap source;
};

/// Fails only on a file that is unreadable, malformed or too new. Anything else that is wrong is
/// kept in the project, for `checkProject` to report and `saveProject` to write back.
Result<OpenedProject> openProject(const QString& path);

/// `path` names the text in errors, and relative paths in it start from that file's folder.
Result<OpenedProject> parseProject(const QByteArray& bytes, const QString& path);

/// The project as its file would have it, but with absolute paths.
QString projectXml(const Project& project);

struct SavedProject {
    SourceMap source;
    MovedFiles moved; ///< The files of another data folder, of which it now has its own copies.
};

/// Replaces the file, all or nothing. Files that belong to the project, being built in or from an
/// earlier data folder, are first copied to `<project>.data/`, named by their content.
Result<SavedProject> saveProject(const Project& project, const QString& path);

} // namespace sandtable
