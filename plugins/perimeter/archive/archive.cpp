#include "plugins/perimeter/archive/archive.h"

#include "model/core/limits.h"
#include "model/core/text.h"

#include <QRegularExpression>
#include <array>

namespace sandtable::perimeter {
namespace {

constexpr std::string_view escapes = "\\nrtav";
constexpr std::string_view escaped = "\\\n\r\t\a\v";

constexpr std::array<bool, 256> endsToken = [] {
    std::array<bool, 256> table{};
    std::fill_n(table.begin(), ' ' + 1, true);
    for (const unsigned char each : std::string_view("{}=;,|\"/")) {
        table[each] = true;
    }
    return table;
}();

bool isDigit(char each) {
    return each >= '0' && each <= '9';
}

} // namespace

/// A recursive-descent parser. After an error it jumps to the end of the text, so that every loop
/// terminates.
class Archive::Parser {
public:
    Parser(Archive& archive, QString path)
        : m_archive(archive), m_text(archive.m_bytes.constData()),
          m_end(static_cast<int>(qstrlen(m_text))), m_path(std::move(path)) {}

    Status run() {
        if (m_archive.m_bytes.startsWith("\xEF\xBB\xBF")) {
            warn(Text::tr(
                "the game cannot read a file that starts with a byte order mark; save it without"));
            m_at = 3;
        }
        m_archive.m_root.kind = Value::Kind::Struct;
        m_archive.m_root.text = {0, static_cast<int>(m_archive.m_bytes.size())};
        while (peek() != '\0') {
            readField(m_archive.m_root.items.emplace_back(), 0);
        }
        return m_status;
    }

private:
    void fail(const QString& message, int offset) {
        // An unclosed string swallows the text up to the next quote, and parsing fails only there,
        // so the error is reported at the string instead.
        if (m_status && m_multilineString) {
            m_status =
                failure(Text::tr("the string is not closed on its line; add its closing quote"),
                        m_path, m_archive.lineOf(*m_multilineString));
        } else if (m_status) {
            m_status = failure(message, m_path, m_archive.lineOf(offset));
        }
        m_at = m_end;
    }

    void failExpecting(const QString& wanted) {
        fail(
            m_at == m_end
                ? Text::tr("the file ends where %1 should follow; it is cut short").arg(wanted)
                : Text::tr("%1 should follow, and not \"%2\"")
                      .arg(wanted, decodeText(QByteArray(m_text + m_at, std::min(20, m_end - m_at)))
                                       .simplified()),
            m_at);
    }

    void warn(const QString& message) {
        m_archive.m_warnings.push_back({.severity = Severity::Warning,
                                        .message = message,
                                        .file = m_path,
                                        .line = m_archive.lineOf(m_at)});
    }

    /// Skips whitespace and comments, and returns the first character of the next token.
    char peek() {
        while (true) {
            while (m_at < m_end && static_cast<unsigned char>(m_text[m_at]) <= ' ') {
                ++m_at;
            }
            if (m_text[m_at] != '/' || (m_text[m_at + 1] != '/' && m_text[m_at + 1] != '*')) {
                return m_text[m_at];
            }
            const bool isLine = m_text[m_at + 1] == '/';
            const char* close = std::strstr(m_text + m_at + 2, isLine ? "\n" : "*/");
            if (!close && !isLine) {
                fail(Text::tr("the comment is not closed; add */"), m_at);
            }
            m_lastComment = m_at;
            m_at = close ? static_cast<int>(close - m_text) + (isLine ? 1 : 2) : m_end;
        }
    }

    /// Like `peek`, but warns of a comment just before a number, which the game cannot read.
    char peekValue() {
        const int from = m_at;
        const char next = peek();
        if (m_lastComment >= from && (isDigit(next) || next == '-')) {
            warn(Text::tr("the game cannot read a comment just before a number; move the comment"));
        }
        return next;
    }

    bool take(char wanted) {
        const bool isThere = peek() == wanted;
        m_at += isThere ? 1 : 0;
        return isThere;
    }

    void expect(char wanted) {
        if (!take(wanted)) {
            failExpecting(QString("\"%1\"").arg(wanted));
        }
    }

    Span readToken() {
        const int begin = m_at;
        while (!endsToken[static_cast<unsigned char>(m_text[m_at])]) {
            ++m_at;
        }
        return {begin, m_at};
    }

    Span readString() {
        const int begin = m_at;
        const char* close = std::strchr(m_text + begin + 1, '"');
        const std::string_view inside(m_text + begin + 1, close ? close : m_text + m_end);
        if (!close || inside.find('\n') != std::string_view::npos) {
            m_multilineString = m_multilineString.value_or(begin);
        }
        m_at = begin + static_cast<int>(inside.size()) + 2;
        for (std::size_t at = inside.find('\\'); at != std::string_view::npos;
             at = inside.find('\\', at + 2)) {
            if (at + 1 == inside.size() || escapes.find(inside[at + 1]) == std::string_view::npos) {
                fail(Text::tr("the string has an escape that the game aborts on; write a backslash "
                              "twice, and leave out any quote"),
                     begin);
            }
        }
        if (!close) {
            fail({}, begin);
        }
        return {begin, m_at};
    }

    void readField(Value& field, int depth) {
        field.name = readToken();
        if (field.name.isEmpty()) {
            failExpecting(Text::tr("a field's name or \"}\""));
        }
        expect('=');
        readValue(field, depth);
        expect(';');
        m_multilineString.reset();
    }

    void readValue(Value& value, int depth) {
        const char first = peekValue();
        value.kind = first == '"' ? Value::Kind::String : Value::Kind::Scalar;
        value.text = first == '"' ? readString() : readToken();
        while (value.kind == Value::Kind::Scalar && take('|')) {
            peek();
            value.text.end = readToken().end;
        }
        // In an array without commas, a struct may follow a number.
        if (!isDigit(first) && take('{')) {
            value.head = value.text;
            readBraces(value, depth + 1);
            value.text.end = m_at;
        }
    }

    void readBraces(Value& value, int depth) {
        if (depth > limits::nesting) {
            fail(Text::tr("it nests deeper than the limit of %1 levels").arg(limits::nesting),
                 m_at);
        }
        value.kind =
            value.head.isEmpty() && isDigit(peekValue()) ? Value::Kind::Array : Value::Kind::Struct;
        if (value.kind == Value::Kind::Array) {
            value.head = readToken();
            expect(';');
        }
        // Items collect on a shared stack first, so that each value's vector is allocated at its
        // exact size.
        const std::size_t first = m_itemStack.size();
        while (peek() != '}' && m_at < m_end) {
            Value item;
            value.kind == Value::Kind::Array ? readElement(item, depth) : readField(item, depth);
            m_itemStack.push_back(std::move(item));
        }
        expect('}');
        const auto own = m_itemStack.begin() + static_cast<std::ptrdiff_t>(first);
        value.items.assign(std::make_move_iterator(own),
                           std::make_move_iterator(m_itemStack.end()));
        m_itemStack.resize(first);
        if (value.kind == Value::Kind::Array &&
            m_archive[value.head].toLongLong(nullptr, 0) != std::ssize(value.items)) {
            fail(Text::tr("the array's count is %1, but it has %2 elements; correct the count")
                     .arg(QString::fromLatin1(m_archive[value.head]))
                     .arg(value.items.size()),
                 value.head.begin);
        }
    }

    void readElement(Value& element, int depth) {
        readValue(element, depth);
        if (!take(',') && element.text.isEmpty()) {
            failExpecting(Text::tr("an element or \"}\""));
        }
    }

    Archive& m_archive;
    const char* m_text;
    int m_end;
    QString m_path;
    int m_at = 0;
    int m_lastComment = -1;
    /// The offset of the first string that spans lines, within the field being read.
    std::optional<int> m_multilineString;
    std::vector<Value> m_itemStack;
    Status m_status;
};

Result<Archive> Archive::parse(const QByteArray& bytes, const QString& path) {
    Archive archive;
    archive.m_bytes = bytes;
    for (qsizetype end = -1; end >= 0 || archive.m_lineStarts.empty();
         end = bytes.indexOf('\n', end + 1)) {
        archive.m_lineStarts.push_back(static_cast<int>(end + 1));
    }
    return Parser(archive, path).run().map([&] { return std::move(archive); });
}

const Value* Archive::field(const Value* owner, QByteArrayView name) const {
    if (!owner) {
        return nullptr;
    }
    const auto found = std::ranges::find_if(
        owner->items, [&](const Value& each) { return (*this)[each.name] == name; });
    return found == owner->items.end() ? nullptr : &*found;
}

QString Archive::string(const Value* value) const {
    if (!value || value->kind != Value::Kind::String) {
        return !value || (*this)[value->text] == QByteArrayView("0")
                   ? QString()
                   : decodeText((*this)[value->text].toByteArray());
    }
    QByteArray plain;
    for (int at = value->text.begin + 1; at < value->text.end - 1; ++at) {
        plain += m_bytes[at] == '\\' ? escaped[escapes.find(m_bytes[++at])] : m_bytes[at];
    }
    return plain.isEmpty() ? QString("") : decodeText(plain);
}

int Archive::lineOf(int offset) const {
    return static_cast<int>(std::ranges::upper_bound(m_lineStarts, offset) - m_lineStarts.begin());
}

QByteArray Archive::lineEnd() const {
    return m_lineStarts.size() > 1 && !m_bytes.first(m_lineStarts[1]).endsWith("\r\n") ? "\n"
                                                                                       : "\r\n";
}

QByteArray Archive::indentAt(int offset) const {
    const char* line = m_bytes.constData() + m_lineStarts[lineOf(offset) - 1];
    return {line, static_cast<qsizetype>(std::strspn(line, " \t"))};
}

Result<QByteArray> quoted(const QString& text) {
    const std::optional<QByteArray> bytes = encodeWindows1251(text);
    if (text.contains('"') || !bytes) {
        return failure(
            (bytes ? Text::tr("the name %1 holds a quote, which the game cannot read; remove it")
                   : Text::tr("the name %1 has a character that Windows-1251 lacks; replace it"))
                .arg(text));
    }
    QByteArray encoded = "\"";
    for (const char each : *bytes) {
        const std::size_t escape = escaped.find(each);
        encoded += escape == std::string_view::npos ? QByteArray(1, each)
                                                    : QByteArray("\\") + escapes[escape];
    }
    return encoded + '"';
}

bool isName(const QString& text) {
    static const QRegularExpression name(QRegularExpression::anchoredPattern("[A-Za-z0-9_]+"));
    return name.match(text).hasMatch();
}

} // namespace sandtable::perimeter
