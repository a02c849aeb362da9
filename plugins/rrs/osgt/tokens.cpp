#include "plugins/rrs/osgt/tokens.h"

#include "model/core/limits.h"
#include "model/core/text.h"

#include <charconv>

namespace sandtable::rrs::osgt {
namespace {

bool isSpace(char character) {
    return static_cast<unsigned char>(character) <= ' ';
}

QString shown(std::string_view token) {
    return decodeText(QByteArray(token.data(), std::min<qsizetype>(30, std::ssize(token))));
}

} // namespace

Tokens::Tokens(const QByteArray& bytes, QString path)
    : m_rest(bytes.constData(), bytes.size()), m_path(std::move(path)) {
    take();
}

std::string_view Tokens::take() {
    std::size_t begin = 0;
    for (; begin < m_rest.size() && isSpace(m_rest[begin]); ++begin) {
        m_line += m_rest[begin] == '\n' ? 1 : 0;
    }
    std::size_t end = begin;
    if (end < m_rest.size() && m_rest[end] == '"') {
        for (++end; end < m_rest.size() && m_rest[end] != '"'; ++end) {
            end += m_rest[end] == '\\' ? 1 : 0;
        }
        end = std::min(end + 1, m_rest.size());
    } else {
        while (end < m_rest.size() && !isSpace(m_rest[end])) {
            ++end;
        }
    }
    const std::string_view token = std::exchange(m_next, m_rest.substr(begin, end - begin));
    m_rest.remove_prefix(end);
    return token;
}

bool Tokens::take(std::string_view token) {
    return m_next == token && !take().empty();
}

void Tokens::expect(std::string_view token) {
    if (!take(token)) {
        fail(Text::tr("\"%1\" stands where %2 should").arg(shown(m_next), shown(token)));
    }
}

bool Tokens::isAtNumber() const {
    return !m_next.empty() &&
           std::string_view("0123456789-+.").find(m_next.front()) != std::string_view::npos;
}

double Tokens::number() {
    double value = 0;
    const char* end = m_next.data() + m_next.size();
    const auto read = std::from_chars(m_next.data(), end, value);
    // Exporters do write normals that are not numbers, as "-1.#IND" or "nan".
    if (read.ptr == m_next.data() || (read.ptr != end && *read.ptr != '#')) {
        fail(Text::tr("\"%1\" stands where a number should").arg(shown(m_next)));
    }
    take();
    return read.ptr == end && std::abs(value) < 1e30 ? value : 0;
}

std::uint32_t Tokens::wholeNumber() {
    return static_cast<std::uint32_t>(std::clamp(number(), 0.0, 4e9));
}

QString Tokens::text() {
    std::string_view token = take();
    const bool isQuoted = token.size() >= 2 && token.front() == '"';
    token = isQuoted ? token.substr(1, token.size() - 2) : token;
    QByteArray bytes;
    for (std::size_t at = 0; at < token.size(); ++at) {
        at += isQuoted && token[at] == '\\' && at + 1 < token.size() ? 1 : 0;
        bytes += token[at];
    }
    return decodeText(bytes);
}

void Tokens::skipBlock() {
    std::size_t depth = 0;
    do {
        const std::string_view token = take();
        depth += token == "{" ? 1 : 0;
        depth -= token == "}" ? 1 : 0;
        if (token.empty()) {
            fail({});
        }
    } while (depth > 0 && !m_failure);
}

void Tokens::enter() {
    if (++m_depth > limits::nesting) {
        fail(Text::tr("it is nested past the limit of %1 levels").arg(limits::nesting));
    }
    expect("{");
}

void Tokens::leave() {
    --m_depth;
    expect("}");
}

void Tokens::fail(const QString& message) {
    if (!m_failure) {
        m_failure = {.message = Text::tr("the model is damaged: %1; export or copy it again")
                                    .arg(m_next.empty() ? Text::tr("it is cut short") : message),
                     .file = m_path,
                     .line = m_line};
    }
    m_rest = m_next = {};
}

} // namespace sandtable::rrs::osgt
