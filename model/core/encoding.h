#pragma once

#include "model/core/diagnostic.h"

// For a game's text that the game reads byte by byte, and that Notepad may have saved as "Unicode".
namespace sandtable {

/// By its byte order mark.
bool isUtf16(const QByteArray& bytes);

/// UTF-16 becomes Windows-1251, or UTF-8 where that lacks a character. Other bytes stay as they
/// are.
QByteArray withoutUtf16(const QByteArray& bytes);

/// Names the first line that Windows-1251 cannot hold, if there is one.
Diagnostic utf16Warning(const QByteArray& bytes, const QString& path);

} // namespace sandtable
