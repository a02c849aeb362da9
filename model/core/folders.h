#pragma once

#include "model/platform/export.h"

#include <QStringList>

namespace sandtable {

/// Whether the path leads to something in the folder or in one of its subfolders.
SANDTABLE_API bool liesWithin(const QString& path, const QString& folder);

/// Returns the deepest folder that contains all of the files. `files` must not be empty.
SANDTABLE_API QString commonFolderOf(const QStringList& files);

/// Returns the folders that must be created to hold a file at `path`, deepest first.
QStringList missingFoldersAbove(const QString& path);

/// Whether the path leads into the copies that were made by collecting a project's files.
SANDTABLE_API bool isCollected(const QString& path);

/// Returns `<project>.data`, the folder in which a project keeps its own files.
SANDTABLE_API QString dataFolderOf(const QString& projectFile);

} // namespace sandtable
