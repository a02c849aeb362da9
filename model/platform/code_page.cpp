#include "model/platform/code_page.h"

#ifdef Q_OS_WIN
#include <qt_windows.h>
#else
#include <QStringConverter>
#endif

namespace sandtable {

QString fromWindows1251(const QByteArray& bytes) {
#ifdef Q_OS_WIN
    const auto size = static_cast<int>(bytes.size());
    QString text(size, Qt::Uninitialized);
    text.truncate(MultiByteToWideChar(1251, 0, bytes.constData(), size,
                                      reinterpret_cast<wchar_t*>(text.data()), size));
    return text;
#else
    return QStringDecoder("windows-1251")(bytes);
#endif
}

QByteArray toWindows1251(const QString& text) {
#ifdef Q_OS_WIN
    const auto size = static_cast<int>(text.size());
    QByteArray bytes(size, Qt::Uninitialized);
    bytes.truncate(WideCharToMultiByte(1251, 0, reinterpret_cast<const wchar_t*>(text.data()), size,
                                       bytes.data(), size, nullptr, nullptr));
    return bytes;
#else
    return QStringEncoder("windows-1251")(text);
#endif
}

} // namespace sandtable
