#pragma once

#include "model/playback/playback_budget.h"

#include <QVariant>

namespace sandtable::app {

/// A setting of the program, which every project and every run shares.
template <class T> struct Preference {
    const char* key;
    T fallback;
};

QVariant storedPreference(const char* key, const QVariant& fallback);
void storePreference(const char* key, const QVariant& value);

/// Returns the user's choice, or else the fallback.
template <class T> T chosen(const Preference<T>& preference) {
    return storedPreference(preference.key, preference.fallback).template value<T>();
}

namespace preferences {

extern const Preference<QString> language; ///< A language code. Empty follows the system.
extern const Preference<QString> theme;    ///< "dark" or "light".
extern const Preference<int> autosaveSeconds;
extern const Preference<int> backups;
extern const Preference<qint64> checkpointBytes;
extern const Preference<qint64> diskCacheBytes;
extern const Preference<QString> ffmpeg; ///< The program's file. Empty searches the path.
extern const Preference<bool> welcomes;  ///< Whether the Welcome dialog shows at the start.

} // namespace preferences

QString chosenLanguage();
PlaybackBudget chosenBudget();
void applyChosenTheme();

} // namespace sandtable::app
