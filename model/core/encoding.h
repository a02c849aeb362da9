#pragma once

#include "model/core/diagnostic.h"
#include "model/platform/export.h"

// Helpers for text files that a game reads as bytes, but that Notepad may have saved as UTF-16.
namespace sandtable {

/// Whether the bytes start with a UTF-16 byte order mark.
SANDTABLE_API bool isUtf16(const QByteArray& bytes);

/// Converts UTF-16 to Windows-1251, or to UTF-8 if Windows-1251 lacks one of its characters. Bytes
/// in any other encoding are returned unchanged.
SANDTABLE_API QByteArray withoutUtf16(const QByteArray& bytes);

/// Returns the warning that a game cannot read a UTF-16 file. It points at the first line that
/// Windows-1251 cannot hold, if there is one.
SANDTABLE_API Diagnostic utf16Warning(const QByteArray& bytes, const QString& path);

} // namespace sandtable
