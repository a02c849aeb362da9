#pragma once

#include "model/core/result.h"

#include <QByteArray>
#include <vector>

namespace sandtable::perimeter {

/// Bytes of an archive, from `begin` up to `end`.
struct Span {
    int begin = 0;
    int end = 0;

    [[nodiscard]] bool isEmpty() const { return begin == end; }
};

/// A field's value, or an array's element.
struct Value {
    enum class Kind { Scalar, String, Struct, Array };

    Kind kind = Kind::Scalar;
    Span name; ///< Empty for an element.
    Span text; ///< With its quotes or braces, and a pointer's class.
    Span head; ///< An array's count, or a pointer's class.
    std::vector<Value> items;
};

/// The game's text archive, parsed without a schema. Scalars stay text, and everything knows
/// where it stands, so that a change can be spliced in.
class Archive {
public:
    /// Fails on what the game could not read. `path` is for errors.
    static Result<Archive> parse(const QByteArray& bytes, const QString& path);

    /// The file's own fields, as a struct.
    [[nodiscard]] const Value& root() const { return m_root; }
    [[nodiscard]] const QByteArray& bytes() const { return m_bytes; }
    [[nodiscard]] QByteArrayView operator[](Span span) const {
        return QByteArrayView(m_bytes).sliced(span.begin, span.end - span.begin);
    }
    /// What it has read that the game would not.
    [[nodiscard]] const Diagnostics& warnings() const { return m_warnings; }

    /// The first field of that name, or null. The owner may be null too.
    [[nodiscard]] const Value* field(const Value* owner, QByteArrayView name) const;
    /// A string with its escapes undone, or a scalar as it stands. Null for none, and for the null
    /// string.
    [[nodiscard]] QString string(const Value* value) const;

    [[nodiscard]] int lineOf(int offset) const;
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

/// The text as a string of an archive. It fails on a quote, which the game cannot read back.
Result<QByteArray> quoted(const QString& text);

/// Whether the game's reader takes it for one name.
bool isName(const QString& text);

} // namespace sandtable::perimeter
