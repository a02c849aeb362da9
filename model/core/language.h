#pragma once

#include <QStringList>

// Languages go by their codes, such as "ru".
namespace sandtable {

/// English, and those that have a translation beside the program.
QStringList languages();

/// The first of the system's languages that is among those, or else English.
QString systemLanguage();

/// Has all text from now on in that language. Call it once, before any record's table is used.
void useLanguage(const QString& code);
QString languageInUse();

} // namespace sandtable
