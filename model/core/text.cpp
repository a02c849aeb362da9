#include "model/core/text.h"

#include "model/platform/code_page.h"

#include <QLocale>
#include <QRegularExpression>
#include <QStringDecoder>
#include <algorithm>
#include <cmath>

namespace sandtable {

QString numberText(double value) {
    return QString::number(value, 'f', QLocale::FloatingPointShortest);
}

Result<double> parseNumber(const QString& text) {
    static const QRegularExpression grouped(R"(^[+-]?[1-9]\d{0,2},\d{3}$)");
    QString plain = text.trimmed();
    if (grouped.match(plain).hasMatch()) {
        return failure(
            Text::tr("\"%1\" could mean %2 or %3; write one of those")
                .arg(plain, QString(plain).remove(','), QString(plain).replace(',', '.')));
    }
    bool read = false;
    const double value = plain.replace(',', '.').toDouble(&read);
    if (!read || !std::isfinite(value)) {
        return failure(Text::tr("\"%1\" is not a number").arg(text));
    }
    return value;
}

QString vectorText(glm::dvec3 vector) {
    return numberText(vector.x) + ' ' + numberText(vector.y) + ' ' + numberText(vector.z);
}

glm::dvec3 vectorOf(const QString& text) {
    const QStringList parts = text.split(' ');
    return {parts.value(0).toDouble(), parts.value(1).toDouble(), parts.value(2).toDouble()};
}

QString decodeText(const QByteArray& bytes) {
    QStringDecoder decoder(
        QStringConverter::encodingForData(bytes).value_or(QStringConverter::Utf8),
        QStringConverter::Flag::Stateless);
    const QString text = decoder(bytes);
    return decoder.hasError() ? fromWindows1251(bytes) : text;
}

std::optional<QByteArray> encodeWindows1251(const QString& text) {
    const bool isAscii =
        std::ranges::all_of(text, [](QChar each) { return each.unicode() < 0x80; });
    const QByteArray bytes = isAscii ? text.toLatin1() : toWindows1251(text);
    return isAscii || decodeText(bytes) == text ? std::optional(bytes) : std::nullopt;
}

bool isPrintable(const QString& text) {
    return text.isValidUtf16() && std::ranges::none_of(text, [](QChar c) {
               return c.category() == QChar::Other_Control || c.isNonCharacter();
           });
}

QString csvCell(const QString& text) {
    static const QRegularExpression formula(R"(^\s*[=+\-@])");
    static const QRegularExpression separator("[\",;\r\n]");
    QString cell = text.contains(formula) ? '\'' + text : text;
    return cell.contains(separator) ? '"' + cell.replace('"', "\"\"") + '"' : cell;
}

} // namespace sandtable
