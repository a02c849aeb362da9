#include "model/core/encoding.h"

#include "model/core/text.h"

namespace sandtable {

bool isUtf16(const QByteArray& bytes) {
    return bytes.startsWith("\xFF\xFE") || bytes.startsWith("\xFE\xFF");
}

QByteArray withoutUtf16(const QByteArray& bytes) {
    if (!isUtf16(bytes)) {
        return bytes;
    }
    const QString text = decodeText(bytes);
    return encodeWindows1251(text).value_or(text.toUtf8());
}

Diagnostic utf16Warning(const QByteArray& bytes, const QString& path) {
    const QString text = decodeText(bytes);
    const QStringList lines = encodeWindows1251(text) ? QStringList() : text.split('\n');
    const auto unfit =
        std::ranges::find_if(lines, [](const QString& line) { return !encodeWindows1251(line); });
    const bool fits = unfit == lines.end();
    return {.severity = Severity::Warning,
            .message =
                fits ? Text::tr("the game cannot read UTF-16; save the file as ANSI")
                     : Text::tr("the game cannot read UTF-16, and Windows-1251 lacks a character "
                                "of this line; remove that, and save the file as ANSI"),
            .file = path,
            .line = fits ? 1 : static_cast<int>(unfit - lines.begin()) + 1};
}

} // namespace sandtable
