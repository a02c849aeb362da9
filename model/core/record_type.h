#pragma once

#include "model/core/field.h"
#include "model/core/language.h"
#include "model/core/record.h"
#include "model/platform/export.h"

namespace sandtable {

/// Reports what is wrong with a record, beyond bad values and dangling references.
using RecordCheck = std::function<void(const Record& record, const Record& project, Diagnostics&)>;

/// Everything that generic code knows about one kind of record. Only `extendRecordTypes` changes
/// the mutable members, while plugins load. After that, any thread may read them.
struct SANDTABLE_API RecordType {
    QString element; ///< The type's name in the project file and in paths. Never rename one.
    QString label;
    QString pluralLabel{};
    std::function<std::shared_ptr<Record>()> create;
    mutable std::vector<Field> fields{};
    mutable std::vector<const RecordType*> childTypes{};
    bool single = false; ///< A parent has exactly one such record, which has no name.
    /// A record with the same name in another project is the same thing, as with teams.
    bool isIdentifiedByName = false;
    QString baseField{}; ///< The key of the reference to the record that fields are inherited from.

    mutable RecordCheck check{};

    /// Adjusts fresh duplicates where they should differ from their originals, as in position.
    std::function<void(const std::vector<Record*>& duplicates, const Record& project)>
        adjustDuplicates{};

    /// Returns the text to show for a record that has no name. If empty, the label is shown.
    std::function<QString(const Record& record)> caption{};
    /// False if the outliner hides these records, because their own editor shows them.
    bool isListed = true;
    /// A `single` record is left out of the project file while nothing in it is set.
    bool isImplied = false;

    /// Its children refer only to each other, so the project's checks and renames pass over them.
    bool isSelfContained = false;

    /// What plugins have supplied for this kind of record. See `pluginBehaviour`.
    mutable TypeMap behaviours{};

    /// Returns the field with the key, or null.
    [[nodiscard]] const Field* field(const QString& key) const;
    /// Returns the child type with the element name, or null.
    [[nodiscard]] const RecordType* childType(const QString& childElement) const;
};

/// Returns the `Behaviour` that a plugin has supplied, or else a default that knows no game. A
/// behaviour is a struct of functions and presets, through which a feature asks what a game would
/// do. Its member type `Subject` is the kind of record that it belongs to.
template <class Behaviour> const Behaviour& pluginBehaviour() {
    return Behaviour::Subject::recordType().behaviours.template get<Behaviour>();
}

/// Appends the rows to a field table, under one heading.
inline void appendGroup(std::vector<Field>& fields, const QString& group, std::vector<Field> rows) {
    for (Field& row : rows) {
        row.group = group;
        fields.push_back(std::move(row));
    }
}

template <class R> std::shared_ptr<Record> createRecord() {
    return std::make_shared<R>();
}

/// Returns the record, its base, the base's base and so on, stopping before any record repeats.
SANDTABLE_API std::vector<const Record*> lineage(const Record& record, const Record& project);

/// Returns the record and then the `lineage` of its base, perhaps without the bases that supply
/// nothing new. The first base to set a field, the first to disagree with that one, the first to
/// have a type of child, and the last base are always there. In an indexed project, the time that
/// it takes does not grow with the number of bases.
SANDTABLE_API std::vector<const Record*> suppliersOf(const Record& record, const Record& project);

/// Returns the value that the first of `suppliersOf` a record inherits if it leaves the field
/// unset, or none.
SANDTABLE_API std::optional<FieldValue> inheritedValue(const std::vector<const Record*>& records,
                                                       const Field& field);

/// Returns a copy of the record whose unset fields are filled in from its bases.
template <class R> R withInherited(const R& record, const Record& project) {
    R filled = record;
    const std::vector<const Record*> records = suppliersOf(record, project);
    for (const Field& row : R::recordType().fields) {
        if (!row.get(record)) {
            row.set(filled, inheritedValue(records, row));
        }
    }
    return filled;
}

} // namespace sandtable
