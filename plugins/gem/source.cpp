#include "plugins/gem/source.h"

#include "model/core/limits.h"
#include "model/core/text.h"

namespace sandtable::gem {
namespace {

using Kind = SyntaxNode::Kind;

bool isSpace(char each) {
    return static_cast<unsigned char>(each) <= ' ' || each == '=';
}

class Parser {
public:
    explicit Parser(Source& source)
        : m_source(source), m_bytes(source.bytes),
          m_at(m_bytes.startsWith("\xEF\xBB\xBF") ? 3 : 0) {}

    Status readItems(SyntaxNode& owner, char close, int depth) {
        if (depth > limits::nesting) {
            return failureAt(
                Text::tr("it nests deeper than the limit of %1 levels").arg(limits::nesting), m_at);
        }
        while (skipSpace()) {
            const char next = m_bytes[m_at];
            if (next == close) {
                owner.end = ++m_at;
                return {};
            }
            if (next == '}' && close == ')') {
                break;
            }
            if (next == ')' || next == '}') {
                m_source.warnings.push_back(
                    failureAt(
                        Text::tr("the brackets are unbalanced: this %1 closes nothing, and is "
                                 "skipped; remove it")
                            .arg(next),
                        m_at++)
                        .value());
                m_source.warnings.back().severity = Severity::Warning;
            } else if (Status read = readItem(owner.items.emplace_back(), depth); !read) {
                return read;
            }
        }
        owner.end = m_at;
        return depth == 0
                   ? Status()
                   : failureAt(
                         Text::tr("the block that opens here is not closed; add its %1").arg(close),
                         owner.begin);
    }

private:
    [[nodiscard]] Failure failureAt(const QString& message, int offset) const {
        return failure(message, m_source.path, m_source.lineOf(offset));
    }

    /// Skips white space and comments. Returns whether any input remains.
    bool skipSpace() {
        for (bool isComment = false; m_at < m_bytes.size(); ++m_at) {
            isComment = m_bytes[m_at] == ';' ||
                        (isComment && m_bytes[m_at] != '\n' && m_bytes[m_at] != '\r');
            if (!isComment && !isSpace(m_bytes[m_at])) {
                return true;
            }
        }
        return false;
    }

    Status readItem(SyntaxNode& item, int depth) {
        item.begin = m_at;
        const char first = m_bytes[m_at++];
        if (first == '{' || first == '(') {
            item.kind = first == '{' ? Kind::Block : Kind::Directive;
            return readItems(item, first == '{' ? '}' : ')', depth + 1);
        }
        item.kind = first == '"' ? Kind::String : Kind::Atom;
        const auto goesOn = [&](char each) {
            return first == '"' ? each != '"' && each != '\n'
                                : !isSpace(each) && !std::strchr("{}();\"", each);
        };
        while (m_at < m_bytes.size() && goesOn(m_bytes[m_at])) {
            m_at += first == '"' && m_bytes[m_at] == '\\' ? 2 : 1;
        }
        if (first == '"' && (m_at >= m_bytes.size() || m_bytes[m_at++] != '"')) {
            return failureAt(
                Text::tr("the string is not closed on its line; add its closing quote"),
                item.begin);
        }
        item.end = m_at;
        return {};
    }

    Source& m_source;
    const QByteArray& m_bytes;
    int m_at;
};

constexpr std::string_view escapes = "\\\"nrt";
constexpr std::string_view escaped = "\\\"\n\r\t";

} // namespace

Result<SourcePtr> Source::parse(const QByteArray& bytes, const QString& path, int firstLine) {
    const auto source = std::make_shared<Source>(Source{bytes, path, firstLine});
    for (qsizetype end = bytes.indexOf('\n'); end >= 0; end = bytes.indexOf('\n', end + 1)) {
        source->lineEnds.push_back(static_cast<int>(end));
    }
    return Parser(*source).readItems(source->root, '\0', 0).map([&] { return SourcePtr(source); });
}

QString Source::text(const SyntaxNode& syntax) const {
    QByteArray plain = syntax.kind == Kind::Atom ? spelling(syntax) : QByteArray();
    for (int at = syntax.begin + 1; syntax.kind == Kind::String && at < syntax.end - 1; ++at) {
        const std::size_t escape =
            bytes[at] == '\\' ? escapes.find(bytes[at + 1]) : std::string_view::npos;
        plain += escape == std::string_view::npos ? bytes[at] : escaped[escape];
        at += escape == std::string_view::npos ? 0 : 1;
    }
    const bool isAscii = std::ranges::all_of(plain, [](unsigned char each) { return each < 128; });
    return (isAscii ? QString::fromLatin1(plain) : decodeText(plain)).replace(QChar('\t'), ' ');
}

int Source::lineOf(int offset) const {
    return firstLine +
           static_cast<int>(std::ranges::lower_bound(lineEnds, offset) - lineEnds.begin());
}

bool isSound(const QByteArray& bytes) {
    return Source::parse(bytes, {}).has_value();
}

QByteArray quoted(const QString& text) {
    QByteArray string = "\"";
    for (const char each : encodeWindows1251(text).value_or(text.toUtf8())) {
        const std::size_t escape = escaped.find(each);
        string += escape == std::string_view::npos ? QByteArray(1, each)
                                                   : QByteArray("\\") + escapes[escape];
    }
    return string + '"';
}

QByteArray formatNumbers(std::initializer_list<double> numbers) {
    QByteArrayList words;
    for (const double number : numbers) {
        words << QByteArray::number(std::abs(number) < 1e-6 ? 0 : number, 'g', 6);
    }
    return words.join(' ');
}

} // namespace sandtable::gem
