#pragma once

#include "model/core/splicing.h"
#include "plugins/perimeter/archive/archive.h"

#include <map>

namespace sandtable::perimeter {

/// A set of edits to an archive's bytes, which must not overlap. The archive must outlive it.
class Splices {
public:
    explicit Splices(const Archive& archive) : m_archive(archive) {}

    void replace(Span span, const QByteArray& text);
    /// Replaces the field's value, or appends the field to its struct. `within` names the struct
    /// inside `owner` that holds the field, and is empty for `owner` itself. That struct is added
    /// if it is missing.
    void setField(const Value& owner, const char* within, const char* name, const QByteArray& text);

    /// Returns the span's bytes with the edits applied. Every edit must lie within the span.
    [[nodiscard]] QByteArray appliedTo(Span span) const;

private:
    using Splice = sandtable::Splice<QByteArray>;

    [[nodiscard]] Splice newField(const Value& owner, const QByteArray& name,
                                  const QByteArray& text) const;

    const Archive& m_archive;
    std::vector<Splice> m_splices;
    /// The lines of each struct that is to be added, by its owner and name.
    std::map<std::pair<const Value*, QByteArray>, QByteArray> m_newStructs;
};

/// Returns the array's text with its elements replaced and its count updated. Whitespace and
/// comments between the original elements are kept.
QByteArray withElements(const Archive& archive, const Value& array,
                        const std::vector<QByteArray>& elements);

QByteArray elementIndent(const Archive& archive, const Value& array);
QByteArray fieldIndent(const Archive& archive, const Value& owner);

/// Converts each \n in the text to the archive's line ending, followed by the indent.
QByteArray reindented(QByteArray text, const Archive& archive, const QByteArray& indent);

} // namespace sandtable::perimeter
