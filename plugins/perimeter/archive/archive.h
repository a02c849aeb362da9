#pragma once

#include "model/core/result.h"

#include <QByteArray>
#include <vector>

namespace sandtable::perimeter {

/// A range of an archive's bytes, from `begin` up to but excluding `end`.
struct Span {
    int begin = 0;
    int end = 0;

    [[nodiscard]] bool isEmpty() const { return begin == end; }
};

/// A node of the parsed archive: a field's value, or an array's element.
struct Value {
    enum class Kind { Scalar, String, Struct, Array };

    Kind kind = Kind::Scalar;
    Span name; ///< The field's name. Empty for an array element.
    Span text; ///< The whole value, with its quotes or braces and a pointer's class name.
    Span head; ///< An array's count, or a pointer's class name.
    std::vector<Value> items;
};

/// The game's text format of nested `name = value;` fields, parsed without a schema. Scalars stay
/// as text, and every value keeps its byte range, so that a change can be spliced in.
class Archive {
public:
    /// Fails on text that the game could not read. `path` is only used in error messages.
    static Result<Archive> parse(const QByteArray& bytes, const QString& path);

    /// The file's top-level fields, as a struct.
    [[nodiscard]] const Value& root() const { return m_root; }
    [[nodiscard]] const QByteArray& bytes() const { return m_bytes; }
    [[nodiscard]] QByteArrayView operator[](Span span) const {
        return QByteArrayView(m_bytes).sliced(span.begin, span.end - span.begin);
    }
    /// Warnings about text that this parser accepted but the game would not.
    [[nodiscard]] const Diagnostics& warnings() const { return m_warnings; }

    /// Returns the owner's first field of that name. Null if there is none, or `owner` is null.
    [[nodiscard]] const Value* field(const Value* owner, QByteArrayView name) const;
    /// Returns a string with its escapes decoded, or a scalar as written. The result is a null
    /// QString if `value` is null or is the game's null string, `0`.
    [[nodiscard]] QString string(const Value* value) const;

    /// Returns the number, from 1, of the line that holds the byte offset.
    [[nodiscard]] int lineOf(int offset) const;
    /// The file's line ending: LF if its first line ends that way, and otherwise CRLF.
    [[nodiscard]] QByteArray lineEnd() const;
    /// The tabs or spaces at the start of the line that holds the offset.
    [[nodiscard]] QByteArray indentAt(int offset) const;

private:
    class Parser;

    QByteArray m_bytes;
    Value m_root;
    std::vector<int> m_lineStarts;
    Diagnostics m_warnings;
};

/// Encodes the text as a quoted, escaped archive string. Fails if the text holds a quote, which the
/// game cannot read back, or a character that Windows-1251 lacks.
Result<QByteArray> quoted(const QString& text);

/// Whether the game's parser reads the text as a single identifier.
bool isName(const QString& text);

} // namespace sandtable::perimeter
