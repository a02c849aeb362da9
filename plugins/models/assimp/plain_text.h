#pragma once

#include <QByteArray>
#include <QRegularExpression>
#include <QStringDecoder>

namespace sandtable::models {

/// Converts a text file to the form that Assimp needs: UTF-8 without a byte order mark, with
/// trimmed lines that end in \n alone. A number in an OBJ vertex also needs a digit before its
/// point, and one in Collada must follow its tag without a space.
inline QByteArray plainText(QByteArray bytes) {
    if (const auto marked = QStringConverter::encodingForData(bytes)) {
        bytes = QString(QStringDecoder(*marked)(bytes)).toUtf8();
    }
    QByteArray plain;
    for (QByteArray line : bytes.replace("\r\n", "\n").replace('\r', '\n').split('\n')) {
        line = line.trimmed();
        const bool isVertex = line.startsWith('v') && line.simplified().indexOf(' ') <= 2;
        plain += (isVertex ? line.replace('\t', ' ').replace(" .", " 0.") : line) + '\n';
    }
    static const QRegularExpression beforeNumber(R"(>\s+(?=[-\d]))");
    return plain.startsWith('<') ? QString::fromLatin1(plain).replace(beforeNumber, ">").toLatin1()
                                 : plain;
}

} // namespace sandtable::models
