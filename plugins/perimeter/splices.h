#pragma once

#include "model/core/splicing.h"
#include "plugins/perimeter/archive.h"

#include <map>

namespace sandtable::perimeter {

/// Changes to an archive's bytes, which must not overlap. The archive must outlive them.
class Splices {
public:
    explicit Splices(const Archive& archive) : m_archive(archive) {}

    void replace(Span span, const QByteArray& text);
    /// Replaces the field's value, or adds the field at its struct's end. `within` names a struct
    /// of the owner's that holds it, which is added too if need be; it may be empty.
    void setField(const Value& owner, const char* within, const char* name, const QByteArray& text);

    /// That part of the archive, with the changes, which must all lie in it.
    [[nodiscard]] QByteArray appliedTo(Span span) const;

private:
    using Splice = sandtable::Splice<QByteArray>;

    [[nodiscard]] Splice newField(const Value& owner, const QByteArray& name,
                                  const QByteArray& text) const;

    const Archive& m_archive;
    std::vector<Splice> m_splices;
    /// By owner and name, the lines of each struct that is to be added.
    std::map<std::pair<const Value*, QByteArray>, QByteArray> m_newStructs;
};

/// The array with these elements in place of its own. What stood between its own stays where it
/// was.
QByteArray withElements(const Archive& archive, const Value& array,
                        const std::vector<QByteArray>& elements);

QByteArray elementIndent(const Archive& archive, const Value& array);
QByteArray fieldIndent(const Archive& archive, const Value& owner);

/// Lines that end in \n, with the archive's line ends and that indent before all but the first.
QByteArray laidOut(QByteArray text, const Archive& archive, const QByteArray& indent);

} // namespace sandtable::perimeter
