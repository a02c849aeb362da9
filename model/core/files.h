#pragma once

#include "model/core/result.h"
#include "model/platform/export.h"

#include <QByteArray>
#include <QDir>
#include <QStringList>

namespace sandtable {

/// Succeeds if the path names a readable, non-empty file within the size limit.
SANDTABLE_API Status checkReadable(const QString& path);

/// Reads a whole file, which must pass `checkReadable`.
SANDTABLE_API Result<QByteArray> readFile(const QString& path);

/// Reads a file as `readFile` does, but accepts an empty one.
SANDTABLE_API Result<QByteArray> readFileAllowingEmpty(const QString& path);

/// Whether `name` is a valid file name on Windows. Such a name cannot lead into another folder on
/// any system.
SANDTABLE_API bool isWindowsName(const QString& name);

/// Whether `name` passes `isWindowsName` and is short enough to build other file names from.
SANDTABLE_API bool isSafeBaseName(const QString& name);

/// Whether both paths lead to one file that exists.
SANDTABLE_API bool isSameFile(const QString& path, const QString& other);

/// Returns the file's first few kilobytes, to recognise its format by. Empty if it cannot be read.
SANDTABLE_API QByteArray headOf(const QString& path);

/// Resolves `text`, a path as written in a file that lies in `folder`, to an absolute path.
SANDTABLE_API QString absolutePath(QString text, const QDir& folder);

/// Returns the path relative to `folder`, in a form that `absolutePath` reads back.
SANDTABLE_API QString relativePath(const QString& absolute, const QDir& folder);

/// Resolves a path from `folder` ignoring letter case, as Windows would. Each component takes the
/// case that it has on disk, and components that do not exist stay as written.
SANDTABLE_API QString resolveIgnoringCase(const QDir& folder, QString relative);

/// Whether the path names something built into the program, which a project must not refer to.
inline bool isBuiltIn(const QString& path) {
    return path.startsWith(":/");
}

} // namespace sandtable
