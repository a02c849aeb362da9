#pragma once

#include <QStringList>

namespace sandtable {

/// Whether the path leads to something in the folder, or in one under it.
bool liesWithin(const QString& path, const QString& folder);

/// The deepest folder that all of the files lie within. There must be one file at least.
QString commonFolderOf(const QStringList& files);

/// `<project>.data`, where a project keeps what belongs to it.
QString dataFolderOf(const QString& projectFile);

} // namespace sandtable
