#include "model/core/field.h"

#include "model/core/files.h"
#include "model/core/text.h"

#include <QRegularExpression>
#include <QStringList>
#include <cmath>

namespace sandtable {
namespace {

const QString base64Prefix = "base64:";

/// Parses bulk data from text that is either the path of a file or the data itself in Base64.
Result<FieldValue> parseBulk(const Field& field, const QString& text, const QDir& folder) {
    if (text.startsWith(base64Prefix)) {
        return field.readBulk(QByteArray::fromBase64(text.mid(base64Prefix.size()).toLatin1()));
    }
    const QString path = absolutePath(text, folder);
    const Result<Bulk> bulk = readFile(path).and_then(field.readBulk);
    return bulk ? *bulk : Bulk{nullptr, Diagnostic{.message = bulk.error().message, .file = path}};
}

Result<FieldValue> parseFlag(const QString& text) {
    const QString word = text.trimmed().toLower();
    if (word == "true" || word == "1") {
        return true;
    }
    if (word == "false" || word == "0") {
        return false;
    }
    return failure(Text::tr("\"%1\" is neither true nor false").arg(text));
}

Result<FieldValue> parseInRange(const Field& field, const QString& text) {
    const Result<double> number = parseNumber(text);
    if (!number) {
        return Failure(number.error());
    }
    const bool whole = field.kind == FieldKind::Integer;
    const double nearest =
        std::clamp(whole ? std::round(*number) : *number, field.range.low, field.range.high);
    if (nearest == *number) {
        return *number;
    }
    const QString message = whole ? Text::tr("%1 is not a whole number from %2 to %3")
                                  : Text::tr("%1 is out of range; use a number from %2 to %3");
    return Failure(
        Diagnostic{.message = message.arg(text.trimmed(), numberText(field.range.low),
                                          numberText(field.range.high)),
                   .fix = Fix{Text::tr("Use %1").arg(numberText(nearest)), numberText(nearest)}});
}

/// Parses three numbers. If the text has no spaces or semicolons, commas separate the numbers.
/// Otherwise a comma inside a number is a decimal comma.
Result<FieldValue> parseVector(const Field& field, const QString& text) {
    static const QRegularExpression spaced(R"([,;]?\s+|;)");
    QStringList parts = text.trimmed().split(spaced, Qt::SkipEmptyParts);
    parts = parts.size() == 1 ? parts.front().split(',') : parts;
    if (parts.size() != 3) {
        return failure(Text::tr("\"%1\" is not three numbers; write them as 0 0 1").arg(text));
    }
    glm::dvec3 vector(0);
    for (int index = 0; index < 3; ++index) {
        const Result<FieldValue> number = parseInRange(field, parts[index]);
        if (!number) {
            return failure(number.error().message);
        }
        vector[index] = std::get<double>(*number);
    }
    return vectorText(vector);
}

Result<FieldValue> parseChoice(const Field& field, const QString& text) {
    QStringList keys;
    for (const Choice& choice : field.choices) {
        if (choice.key.compare(text.trimmed(), Qt::CaseInsensitive) == 0) {
            return choice.key;
        }
        keys << choice.key;
    }
    return failure(Text::tr("\"%1\" is unknown; use one of %2").arg(text, keys.join(", ")));
}

Result<FieldValue> parseColor(const QString& text) {
    const QColor color = QColor::fromString(text.trimmed());
    if (!color.isValid() || color.alpha() != 255) {
        return failure(Text::tr("\"%1\" is not a colour; write it as #rrggbb").arg(text));
    }
    return color.name();
}

} // namespace

Result<FieldValue> parseField(const Field& field, const QString& text, const QDir& folder) {
    switch (field.kind) {
    case FieldKind::Flag: return parseFlag(text);
    case FieldKind::Integer:
    case FieldKind::Number: return parseInRange(field, text);
    case FieldKind::Choice: return parseChoice(field, text);
    case FieldKind::Color: return parseColor(text);
    case FieldKind::Vector: return parseVector(field, text);
    case FieldKind::Bulk: return parseBulk(field, text, folder);
    case FieldKind::Text:
    case FieldKind::Reference:
    case FieldKind::File: break;
    }
    if (!isPrintable(text)) {
        return failure(Text::tr("the text holds a control character; remove it"));
    }
    return field.kind == FieldKind::File ? absolutePath(text, folder) : text;
}

QString fieldText(const FieldValue& value) {
    if (const bool* flag = std::get_if<bool>(&value)) {
        return *flag ? "true" : "false";
    }
    if (const Bulk* bulk = std::get_if<Bulk>(&value)) {
        return bulk->data ? base64Prefix + bulk->data->bytes().toBase64()
                          : bulk->failure.value_or(Diagnostic()).file;
    }
    const double* number = std::get_if<double>(&value);
    return number ? numberText(*number) : std::get<QString>(value);
}

void assign(Record& record, const Field& field, const std::optional<FieldValue>& value) {
    field.set(record, value);
    std::erase_if(record.unread, [&](const RawAttribute& raw) { return raw.key == field.key; });
}

} // namespace sandtable
