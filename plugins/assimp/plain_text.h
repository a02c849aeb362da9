#pragma once

#include <QByteArray>
#include <QStringDecoder>

namespace sandtable::assimp {

/// A text file as Assimp needs it: UTF-8 without a mark, with lines that end in \n alone and
/// have no padding.
inline QByteArray plainText(QByteArray bytes) {
    if (const auto marked = QStringConverter::encodingForData(bytes)) {
        bytes = QString(QStringDecoder(*marked)(bytes)).toUtf8();
    }
    QByteArray plain;
    for (const QByteArray& line : bytes.replace("\r\n", "\n").replace('\r', '\n').split('\n')) {
        plain += line.trimmed() + '\n';
    }
    return plain;
}

} // namespace sandtable::assimp
