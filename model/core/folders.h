#pragma once

#include <QStringList>

namespace sandtable {

/// Whether the path leads to something in the folder, or in one under it.
bool liesWithin(const QString& path, const QString& folder);

/// The deepest folder that all of the files lie within. There must be one file at least.
QString commonFolderOf(const QStringList& files);

/// The folders that must be made for a file at that path, each before the one that it lies in.
QStringList missingFoldersAbove(const QString& path);

/// Where Sandtable keeps what belongs to the user and to no project.
QString userDataFolder();

/// Whether the path leads into the copies that collecting a project's files has made.
bool isCollected(const QString& path);

/// `<project>.data`, where a project keeps what belongs to it.
QString dataFolderOf(const QString& projectFile);

} // namespace sandtable
