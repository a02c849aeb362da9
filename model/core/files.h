#pragma once

#include "model/core/result.h"

#include <QByteArray>
#include <QDir>
#include <QStringList>

namespace sandtable {

/// Succeeds if the path names a readable, non-empty file within the size limit.
Status checkReadable(const QString& path);

Result<QByteArray> readFile(const QString& path);

/// The same, but an empty file is no fault.
Result<QByteArray> readWholeFile(const QString& path);

/// Whether Windows can give a file that name, which then leads into no other folder on any system.
bool isWindowsName(const QString& name);

/// Whether it is such a name, and short enough to make the names of other files from.
bool isPlainName(const QString& name);

/// Whether both paths lead to one file that exists.
bool isSameFile(const QString& path, const QString& other);

/// The file's first few kilobytes, to recognise it by. Empty if it cannot be read.
QByteArray headOf(const QString& path);

/// The path that `text` means in a file that lies in `folder`.
QString absolutePath(QString text, const QDir& folder);

/// The opposite, which `absolutePath` reads back.
QString relativePath(const QString& absolute, const QDir& folder);

/// The path from the folder, with each step in whatever letter case it has on disk, as Windows
/// would find it. Steps that are not there stay as they are.
QString inAnyCase(const QDir& folder, QString relative);

/// Whether the path names something built into the program, which a project must not refer to.
inline bool isBuiltIn(const QString& path) {
    return path.startsWith(":/");
}

} // namespace sandtable
