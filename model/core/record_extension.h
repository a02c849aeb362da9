#pragma once

#include "model/core/record_type.h"
#include "model/platform/export.h"

namespace sandtable {

/// Consecutive rows that a plugin adds to a field table. Their position in the table decides their
/// position in files and forms.
struct AddedFields {
    /// The key of the row to insert them after. They go last if no row has that key.
    QString after;
    std::vector<Field> rows;
};

/// A kind of child record that a plugin adds to a record type.
struct AddedChildType {
    /// The element of the child type to insert it after. It goes last if no type has that element.
    QString after;
    const RecordType* type;
};

/// What a plugin adds to one kind of record. Added fields and children are saved, shown, copied and
/// checked like the record's own. Without the plugin, a project keeps their text as it was read.
struct RecordExtension {
    const RecordType* type;
    std::vector<AddedFields> fields{}; ///< Rows for the members of `ExtensionData` structs.
    std::vector<AddedChildType> childTypes{};
    RecordCheck check{}; ///< Runs after the type's own check.
    /// Behaviours whose `Subject` is this kind of record: see `pluginBehaviour`. If several plugins
    /// supply the same behaviour, the first plugin's is used.
    std::vector<std::any> behaviours{};
};

/// Adds a plugin's extensions to their types, in the language in use. A later call with the
/// same plugin name and language does nothing. If a key or an element is taken, the call fails and
/// adds nothing.
///
/// Adding rows moves the existing rows in memory. So call this before a project is opened, before a
/// pointer to a `Field` is kept, and before another thread reads a `RecordType`.
SANDTABLE_API Status extendRecordTypes(const QString& plugin,
                                       const std::vector<RecordExtension>& extensions);

} // namespace sandtable
