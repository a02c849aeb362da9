#pragma once

#include "model/core/record_type.h"
#include "model/platform/export.h"

namespace sandtable {

/// Consecutive rows for a field table. Their place in it decides their place in files and forms.
struct AddedFields {
    QString after; ///< The key of the row that they follow. They go last if no row has it.
    std::vector<Field> rows;
};

struct AddedChildType {
    QString after; ///< The element of the type that it follows. It goes last if no type has it.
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
    /// supply the same behaviour, the first one's is used.
    std::vector<std::any> behaviours{};
};

/// Adds a plugin's extensions to their types, for the rest of the process. A later call with the
/// same plugin name does nothing. If a key or an element is taken, it fails and adds nothing.
///
/// Adding rows moves the existing ones. So call it before a project is opened, before a pointer to
/// a `Field` is kept, and before another thread reads a `RecordType`.
SANDTABLE_API Status extendRecordTypes(const QString& plugin,
                                       const std::vector<RecordExtension>& extensions);

} // namespace sandtable
