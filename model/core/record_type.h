#pragma once

#include "model/core/field.h"
#include "model/core/record.h"
#include "model/platform/export.h"

namespace sandtable {

/// Reports what is wrong with a record, beyond bad values and dangling references.
using RecordCheck = std::function<void(const Record& record, const Record& project, Diagnostics&)>;

/// All that generic code knows about one kind of record. Only `extendRecordTypes` changes the
/// mutable members, while plugins load. After that, any thread may read them.
struct SANDTABLE_API RecordType {
    QString element; ///< Its name in the project file and in paths. Never rename one.
    QString label;
    QString pluralLabel{};
    std::function<std::shared_ptr<Record>()> create;
    mutable std::vector<Field> fields{};
    mutable std::vector<const RecordType*> childTypes{};
    bool single = false;    ///< Its parent has exactly one, and it has no name.
    bool isItsName = false; ///< A namesake in another project is the same thing, as with teams.
    QString baseField{};    ///< The key of the reference that supplies its inherited fields.

    mutable RecordCheck check{};

    /// Makes a fresh duplicate differ from its original where it should.
    std::function<void(Record& duplicate, const Record& project)> setApart{};

    /// What to call one that has no name, if not by the label.
    std::function<QString(const Record& record)> caption{};
    bool isListed = true; ///< False for one that its own editor shows, and the outliner does not.

    /// What plugins have supplied for this kind of record. See `pluginBehaviour`.
    mutable TypeMap behaviours{};

    /// Null when there is none with that key or element.
    [[nodiscard]] const Field* field(const QString& key) const;
    [[nodiscard]] const RecordType* childType(const QString& childElement) const;
};

/// The `Behaviour` that a plugin has supplied, or else a default one, which knows no game.
/// A behaviour is a struct of functions and presets, through which a feature asks what a game would
/// do. Its member type `Subject` is the kind of record that it belongs to.
template <class Behaviour> const Behaviour& pluginBehaviour() {
    return Behaviour::Subject::recordType().behaviours.template get<Behaviour>();
}

template <class R> std::shared_ptr<Record> createRecord() {
    return std::make_shared<R>();
}

/// The record, then its base, that one's base and so on, stopping short of any repeat.
SANDTABLE_API std::vector<const Record*> lineage(const Record& record, const Record& project);

/// What the first record of a lineage would inherit for a field that it left unset, if anything.
SANDTABLE_API std::optional<FieldValue> inheritedValue(const std::vector<const Record*>& line,
                                                       const Field& field);

/// A copy whose unset fields are filled in from its bases.
template <class R> R withInherited(const R& record, const Record& project) {
    R filled = record;
    const std::vector<const Record*> line = lineage(record, project);
    for (const Field& row : R::recordType().fields) {
        if (!row.get(record)) {
            row.set(filled, inheritedValue(line, row));
        }
    }
    return filled;
}

} // namespace sandtable
