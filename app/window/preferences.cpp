#include "app/window/preferences.h"

#include "editors/common/widgets/theme.h"
#include "model/core/language.h"

#include <QSettings>

namespace sandtable::app {
namespace preferences {

const Preference<QString> language{"language", {}};
const Preference<QString> theme{"theme", "dark"};
const Preference<int> autosaveSeconds{"autosaveSeconds", 30};
const Preference<int> backups{"backups", 3};
const Preference<qint64> checkpointBytes{"checkpointBytes", PlaybackBudget().memory};
const Preference<qint64> diskCacheBytes{"diskCacheBytes", PlaybackBudget().disk};
const Preference<bool> welcomes{"welcomes", true};
const Preference<QString> ffmpeg{"ffmpeg", {}};

} // namespace preferences

QVariant storedPreference(const char* key, const QVariant& fallback) {
    QVariant stored = QSettings().value(key, fallback);
    return stored.convert(fallback.metaType()) ? stored : fallback;
}

void storePreference(const char* key, const QVariant& value) {
    QSettings().setValue(key, value);
}

QString chosenLanguage() {
    const QString code = chosen(preferences::language);
    return languages().contains(code) ? code : systemLanguage();
}

PlaybackBudget chosenBudget() {
    return {.memory = static_cast<std::size_t>(chosen(preferences::checkpointBytes)),
            .disk = static_cast<std::size_t>(chosen(preferences::diskCacheBytes))};
}

void applyChosenTheme() {
    editors::applyTheme(chosen(preferences::theme) == "light" ? editors::Theme::Light
                                                              : editors::Theme::Dark);
}

} // namespace sandtable::app
