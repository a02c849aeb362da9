#pragma once

#include "model/core/text.h"

namespace sandtable {

/// For a game's file that the game reads byte by byte, and that Notepad may have saved as Unicode.
inline Status checkNotUtf16(const QByteArray& bytes, const QString& path) {
    if (bytes.startsWith("\xFF\xFE") || bytes.startsWith("\xFE\xFF")) {
        return failure(Text::tr("the game cannot read UTF-16; save the file as ANSI or UTF-8"),
                       path, 1);
    }
    return {};
}

} // namespace sandtable
