#pragma once

#include "model/platform/export.h"

#include <QStringList>

// Languages are identified by their codes, such as "ru".
namespace sandtable {

/// Returns English and every language that has a translation installed with the program.
SANDTABLE_API QStringList languages();

/// Returns the first of the system's preferred languages that is available, or else English.
SANDTABLE_API QString systemLanguage();

/// Translates all later text into the language. Call it once, before any field table is used.
SANDTABLE_API void useLanguage(const QString& code);
SANDTABLE_API QString languageInUse();

} // namespace sandtable
