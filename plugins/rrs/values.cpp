#include "plugins/rrs/values.h"

#include "model/core/text.h"

#include <QRegularExpression>

namespace sandtable::rrs {
namespace {

/// Takes a number from the start of the text, as a C++ stream does.
std::optional<double> takeNumber(QString& text, bool isWhole) {
    static const QRegularExpression whole(R"(^\s*[-+]?\d+)");
    static const QRegularExpression real(R"(^\s*[-+]?(\d+\.?\d*|\.\d+)([eE][-+]?\d+)?)");
    const QString digits = (isWhole ? whole : real).match(text).captured();
    text.remove(0, digits.size());
    return digits.isEmpty() ? std::nullopt : std::optional(digits.toDouble());
}

double inRange(const Field& field, double number) {
    return std::clamp(number, field.range.low, field.range.high);
}

/// Reads a vector's components over `vector`. A bad component becomes 0, and ends the reading.
FieldValue vectorAsRead(const Field& field, QString text, glm::dvec3 vector) {
    for (int index = 0; index < 3 && !text.trimmed().isEmpty(); ++index) {
        const std::optional<double> number = takeNumber(text, false);
        vector[index] = inRange(field, number.value_or(0));
        text = number ? text : QString();
    }
    return vectorText(vector);
}

FieldValue asLegacyReads(const Field& field, QString text) {
    const double number = takeNumber(text, field.kind != FieldKind::Number).value_or(0);
    return field.kind == FieldKind::Flag ? FieldValue(number != 0) : inRange(field, number);
}

std::optional<FieldValue> asCurrentReads(const Field& field, QString text) {
    if (field.kind == FieldKind::Flag) {
        return QStringList{"1", "true", "True"}.contains(text.remove(' '));
    }
    bool isRead = false;
    const double number =
        field.kind == FieldKind::Integer ? text.toInt(&isRead) : text.toDouble(&isRead);
    return isRead && std::isfinite(number) ? std::optional<FieldValue>(inRange(field, number))
                                           : std::nullopt;
}

QString withPoint(const QString& number) {
    return number.contains('.') ? number : number + ".0";
}

} // namespace

std::optional<FieldValue> valueAsRead(const Field& field, const QString& text, Engine engine,
                                      glm::dvec3 fallback) {
    if (field.kind == FieldKind::Vector) {
        return vectorAsRead(field, text, fallback);
    }
    return engine == Engine::Legacy ? asLegacyReads(field, text) : asCurrentReads(field, text);
}

glm::dvec3 fallbackOf(const Field& field, CurveType type) {
    return field.kind != FieldKind::Vector || type == CurveType::Translation
               ? glm::dvec3(0)
               : vectorOf(fieldText(field.fallback));
}

std::optional<FieldValue> valueMeant(const Field& field, const Element& element) {
    const Result<FieldValue> value = parseField(field, element.text + element.cdata);
    return value ? std::optional(*value) : std::nullopt;
}

std::optional<FieldValue> plainValue(const Field& field, const Element& element) {
    // A missing component takes this unlikely value, which makes the comparison fail.
    const glm::dvec3 sentinel(0.123456789);
    const std::optional<FieldValue> meant = valueMeant(field, element);
    const bool isPlain =
        meant == valueAsRead(field, element.text, Engine::Legacy, sentinel) &&
        meant == valueAsRead(field, element.text + element.cdata, Engine::Current, sentinel);
    return isPlain ? meant : std::nullopt;
}

QString spelling(const Field& field, const FieldValue& value) {
    if (field.kind == FieldKind::Flag) {
        return std::get<bool>(value) ? "1" : "0";
    }
    QStringList numbers = fieldText(value).split(' ');
    if (field.kind != FieldKind::Integer) {
        std::ranges::transform(numbers, numbers.begin(), withPoint);
    }
    return numbers.join(' ');
}

} // namespace sandtable::rrs
