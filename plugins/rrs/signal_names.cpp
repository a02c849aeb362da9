#include "plugins/rrs/signal_names.h"

#include "model/core/text.h"

#include <QRegularExpression>

namespace sandtable::rrs {
namespace {

class HeaderReader {
public:
    void readEnum(const QString& body) {
        std::optional<int> next = 0;
        for (const QString& item : body.split(',')) {
            const std::optional<int> value =
                item.contains('=') ? valueOf(item.section('=', 1)) : next;
            add(item.section('=', 0, 0).trimmed(), value);
            next = value ? std::optional(*value + 1) : std::nullopt;
        }
    }

    void readConstant(const QString& name, const QString& text) { add(name, valueOf(text)); }

    std::map<int, QString> names;

private:
    [[nodiscard]] std::optional<int> valueOf(QString text) const {
        static const QRegularExpression noise(R"([\s()]|(?<=\d)[uUlL]+\b)");
        static const QRegularExpression sum(R"(^(?:([A-Za-z_]\w*)(?=[+-]|$))?([+-]?\d\w*)?$)");
        const QRegularExpressionMatch match = sum.match(text.remove(noise));
        bool isNumber = !match.hasCaptured(2);
        const qint64 number = isNumber ? 0 : match.captured(2).toInt(&isNumber, 0);
        if (!match.hasMatch() || text.isEmpty() || !isNumber ||
            (match.hasCaptured(1) && !m_values.contains(match.captured(1)))) {
            return std::nullopt;
        }
        const qint64 value = number + m_values.value(match.captured(1));
        return std::abs(value) < mostSignals ? std::optional(static_cast<int>(value))
                                             : std::nullopt;
    }

    void add(const QString& name, std::optional<int> value) {
        static const QRegularExpression word(R"(^[A-Za-z_]\w*$)");
        static const QRegularExpression prefix("^SIGNAL_(?=.)");
        if (value && name.contains(word)) {
            m_values[name] = *value;
            names.try_emplace(*value, QString(name).remove(prefix));
        }
    }

    static constexpr int mostSignals = 1'000'000;

    QHash<QString, int> m_values;
};

} // namespace

std::map<int, QString> signalNamesIn(const QByteArray& header) {
    static const QRegularExpression comment(R"(//[^\n]*|/\*[\s\S]*?\*/)");
    static const QRegularExpression declaration(
        R"(\benum\b[^{;]*\{([^}]*)\}|#[ \t]*define[ \t]+(\w+)[ \t]+([^\n]+))"
        R"(|\bconst(?:expr)?\b[\w: \t]*?\b(\w+)\s*=([^;]+);)");
    HeaderReader reader;
    for (const QRegularExpressionMatch& match :
         declaration.globalMatch(decodeText(header).replace(comment, " "))) {
        if (match.hasCaptured(1)) {
            reader.readEnum(match.captured(1));
        } else {
            const int first = match.hasCaptured(2) ? 2 : 4;
            reader.readConstant(match.captured(first), match.captured(first + 1));
        }
    }
    std::erase_if(reader.names, [](const auto& entry) { return entry.first < 0; });
    return reader.names;
}

} // namespace sandtable::rrs
