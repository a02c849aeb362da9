#pragma once

#include <QStringList>

// Languages are identified by their codes, such as "ru".
namespace sandtable {

/// Returns English and every language that has a translation installed with the program.
QStringList languages();

/// Returns the first of the system's preferred languages that is available, or else English.
QString systemLanguage();

/// Translates all later text into the language. Call it once, before any field table is used.
void useLanguage(const QString& code);
QString languageInUse();

} // namespace sandtable
