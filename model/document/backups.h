#pragma once

#include "model/core/result.h"
#include "model/platform/export.h"

namespace sandtable {

/// Returns a backup's path, such as `fight.sandtable1` for the newest. Backups lie beside the
/// project, so that their relative paths still work.
QString backupPath(const QString& project, int age);

/// Whether the path is named like a backup. Later saves of its project will replace such a file.
SANDTABLE_API bool isBackupPath(const QString& path);

/// Stores `bytes` as the newest of at most `count` backups, and ages the others by one. Every
/// backup gets the project's permissions.
SANDTABLE_API Status keepBackup(const QString& project, const QByteArray& bytes, int count);

} // namespace sandtable
