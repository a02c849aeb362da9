#include "model/document/xml_text.h"

#include "model/core/text.h"
#include "model/platform/code_page.h"

#include <QRegularExpression>
#include <QStringDecoder>

namespace sandtable {
namespace {

QByteArray encodingOf(const QByteArray& bytes) {
    if (const auto marked = QStringConverter::encodingForData(bytes, u'<')) {
        return QStringConverter::nameForEncoding(*marked);
    }
    static const QRegularExpression declaration(R"(^\s*<\?xml[^>]*\bencoding\s*=\s*["']([\w.-]+))");
    const QString declared = declaration.match(QString::fromLatin1(bytes.left(1024))).captured(1);
    // A declaration that can be read a byte at a time is not in UTF-16, whatever it says.
    const bool isUnicode = declared.isEmpty() || declared.startsWith("utf", Qt::CaseInsensitive);
    return isUnicode ? "UTF-8" : declared.toLatin1();
}

} // namespace

QByteArray withoutWindows1251(const QByteArray& bytes) {
    const QByteArray encoding = encodingOf(bytes);
    if (encoding.toLower() != "windows-1251" && encoding.toLower() != "cp1251") {
        return bytes;
    }
    QByteArray recoded = fromWindows1251(bytes).toUtf8();
    return recoded.replace(recoded.indexOf(encoding), encoding.size(), "UTF-8");
}

Result<QString> decodeXml(const QByteArray& file, const QString& path) {
    const QByteArray bytes = withoutWindows1251(file);
    const QByteArray encoding = encodingOf(bytes);
    QStringDecoder decoder(encoding.constData());
    if (!decoder.isValid()) {
        return failure(Text::tr("the encoding %1 is unknown; save the file as UTF-8").arg(encoding),
                       path, 1);
    }
    QString text = decoder(bytes);
    text.replace("\r\n", "\n").replace('\r', '\n');
    if (decoder.hasError()) {
        const auto line = text.left(text.indexOf(QChar::ReplacementCharacter)).count('\n') + 1;
        return failure(Text::tr("the text is not valid %1; save the file as UTF-8").arg(encoding),
                       path, static_cast<int>(line));
    }
    return text;
}

QString declarationFirst(const QString& text) {
    static const QRegularExpression padded(R"(\A(\s+)(<\?xml\s[^>]*>))");
    return QString(text).replace(padded, R"(\2\1)");
}

QString xmlErrorMessage(const QXmlStreamReader& xml) {
    if (xml.error() == QXmlStreamReader::CustomError) {
        return xml.errorString();
    }
    return Text::tr("the file is not well-formed XML (%1); mend it in a text editor")
        .arg(xml.errorString().remove(QRegularExpression(R"(\.$)")));
}

QString xmlAttribute(const QString& key, const QString& text) {
    QString escaped = text.toHtmlEscaped();
    escaped.replace('\t', "&#9;").replace('\n', "&#10;").replace('\r', "&#13;");
    return ' ' + key + "=\"" + escaped + '"';
}

} // namespace sandtable
