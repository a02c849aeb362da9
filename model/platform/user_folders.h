#pragma once

#include "model/platform/export.h"

#include <QStringList>

// Windows has no standard way to move a program's settings, data and cache, so XDG_CONFIG_HOME,
// XDG_DATA_HOME and XDG_CACHE_HOME do that there too.
namespace sandtable {

/// The environment variable that names the folder for temporary files.
#ifdef Q_OS_WIN
constexpr const char* temporaryFolderVariable = "TMP";
#else
constexpr const char* temporaryFolderVariable = "TMPDIR";
#endif

/// Makes `QSettings` use a file in the user's folder, and never the registry.
SANDTABLE_API void keepSettingsInFile();

/// The folder for the program's own data: recovery copies, journals and unpacked files.
SANDTABLE_API QString userDataFolder();

/// The folder for large files that need not last. The temporary folder may be in memory.
SANDTABLE_API QString userCacheFolder();

/// The folders in which Steam may be installed for this user.
SANDTABLE_API QStringList steamFolders();

} // namespace sandtable
