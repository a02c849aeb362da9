#pragma once

#include <QByteArray>
#include <QStringDecoder>

namespace sandtable::assimp {

/// Converts a text file to the form that Assimp needs: UTF-8 without a byte order mark, with
/// trimmed lines that end in \n alone.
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
