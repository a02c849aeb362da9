#include "model/platform/user_folders.h"

#include <QDir>
#include <QSettings>
#include <QStandardPaths>

namespace sandtable {
namespace {

QString userFolder(QStandardPaths::StandardLocation location,
                   [[maybe_unused]] const char* variable) {
#ifdef Q_OS_WIN
    if (const QString folder = qEnvironmentVariable(variable); !folder.isEmpty()) {
        return QDir(folder).absoluteFilePath("Sandtable/sandtable");
    }
#endif
    return QStandardPaths::writableLocation(location);
}

} // namespace

void keepSettingsInFile() {
#ifdef Q_OS_WIN
    QSettings::setDefaultFormat(QSettings::IniFormat);
    if (const QString folder = qEnvironmentVariable("XDG_CONFIG_HOME"); !folder.isEmpty()) {
        QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, folder);
    }
#endif
}

QString userDataFolder() {
    return userFolder(QStandardPaths::AppLocalDataLocation, "XDG_DATA_HOME");
}

QString userCacheFolder() {
    return userFolder(QStandardPaths::CacheLocation, "XDG_CACHE_HOME");
}

QStringList steamFolders() {
#ifdef Q_OS_WIN
    const QSettings registry(R"(HKEY_CURRENT_USER\Software\Valve\Steam)", QSettings::NativeFormat);
    return registry.value("SteamPath").toStringList();
#else
    return {QDir::home().filePath(".steam/steam"),
            QDir::home().filePath(".var/app/com.valvesoftware.Steam/.steam/steam")};
#endif
}

} // namespace sandtable
