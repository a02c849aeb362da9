#include "model/core/arithmetic.h"

#include "model/core/limits.h"
#include "model/core/text.h"

#include <QRegularExpression>
#include <cmath>

namespace sandtable {
namespace {

/// A recursive-descent evaluator of one arithmetic expression.
class Calculator {
public:
    explicit Calculator(const QString& text) : m_text(text), m_rest(text.trimmed()) {}

    Result<double> run() {
        const double value = sum(0);
        if (!m_error && !m_rest.isEmpty()) {
            fail();
        }
        if (m_error) {
            return Failure(*m_error);
        }
        if (!std::isfinite(value)) {
            return failure(Text::tr("\"%1\" has no finite value").arg(m_text));
        }
        return QString::number(value, 'g', 14).toDouble() + 0.0; // Rounding makes 0.1+0.2 give 0.3.
    }

private:
    /// Consumes the next character if it is one of `characters`, and returns whether it was.
    bool take(const QString& characters) {
        const bool isNext = !m_rest.isEmpty() && characters.contains(m_rest.front());
        m_rest = m_rest.mid(isNext ? 1 : 0).trimmed();
        return isNext;
    }

    double fail() {
        m_error = m_error.value_or(Diagnostic{
            .message =
                Text::tr("\"%1\" is neither a number nor a sum such as 3*(1.5+2)").arg(m_text)});
        return 0;
    }

    double sum(int depth) {
        for (double value = product(depth);;) {
            if (take("+")) {
                value += product(depth);
            } else if (take("-−")) {
                value -= product(depth);
            } else {
                return value;
            }
        }
    }

    double product(int depth) {
        for (double value = factor(depth);;) {
            if (take("*×")) {
                value *= factor(depth);
            } else if (take("/÷")) {
                value /= factor(depth);
            } else {
                return value;
            }
        }
    }

    double factor(int depth) {
        if (depth > limits::nesting) {
            return fail();
        }
        if (take("-−")) {
            return -factor(depth + 1);
        }
        if (take("+")) {
            return factor(depth + 1);
        }
        if (take("(")) {
            const double value = sum(depth + 1);
            return take(")") ? value : fail();
        }
        return number();
    }

    double number() {
        static const QRegularExpression digits(R"(^[\d.,]+([eE][+-]?\d+)?)");
        const QString text = digits.match(m_rest).captured();
        m_rest = m_rest.mid(text.size()).trimmed();
        const Result<double> value = parseNumber(text);
        if (!value && !text.isEmpty() && !m_error) {
            m_error = value.error();
        }
        return value ? *value : fail();
    }

    QString m_text;
    QString m_rest;
    std::optional<Diagnostic> m_error;
};

} // namespace

Result<double> evaluate(const QString& text) {
    const Result<double> plain = parseNumber(text);
    return plain ? plain : Calculator(text).run();
}

Result<FieldValue> parseTyped(const Field& field, const QString& text) {
    const bool isWhole = field.kind == FieldKind::Integer;
    if ((!isWhole && field.kind != FieldKind::Number) || parseNumber(text)) {
        return parseField(field, text);
    }
    // A time may be typed as minutes and seconds, as the timeline shows it.
    static const QRegularExpression clock(R"(^\s*(\d+):(\d\d\b))");
    const QString sum =
        field.unit == Text::tr("s") ? QString(text).replace(clock, R"(\1*60+\2)") : text;
    return evaluate(sum).and_then([&](double value) {
        return parseField(field, numberText(isWhole ? std::round(value) : value));
    });
}

} // namespace sandtable
