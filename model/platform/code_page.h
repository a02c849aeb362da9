#pragma once

#include <QString>

// Windows-1251, which Qt has only where it is built with ICU.
namespace sandtable {

QString fromWindows1251(const QByteArray& bytes);

/// A character that the code page lacks becomes some other.
QByteArray toWindows1251(const QString& text);

} // namespace sandtable
