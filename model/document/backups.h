#pragma once

#include "model/core/result.h"

namespace sandtable {

/// `fight.sandtable1` for the newest. It lies beside the project, so its relative paths hold.
QString backupPath(const QString& project, int age);

/// Whether it is named as one. Later saves of its project will replace such a file.
bool isBackupPath(const QString& path);

/// Makes `bytes` the newest of at most `count` backups, and each other a step older. All get
/// the project's permissions.
Status keepBackup(const QString& project, const QByteArray& bytes, int count);

} // namespace sandtable
