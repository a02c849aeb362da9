#pragma once

#include "model/core/field.h"
#include "model/core/record_tree.h"
#include "model/document/project.h"
#include "model/platform/export.h"

#include <QHash>
#include <QSet>
#include <map>

// Changes to a project value. In the editor they run inside a transaction.
// Each does nothing to a record that is not in the project.
namespace sandtable {

/// Sets a field, or unsets it if there is no value. The value must be valid for the field.
SANDTABLE_API void setField(Project& project, RecordId id, const Field& field,
                            const std::optional<FieldValue>& value);

/// Applies a problem's fix. The problem must have one.
SANDTABLE_API void applyFix(Project& project, const Diagnostic& problem);

/// Returns `wanted`, or the first free of "Name 2", "Name 3"… if a top-level record of the type
/// already has that name.
SANDTABLE_API QString uniqueName(const Project& project, const RecordType& type,
                                 const QString& wanted);

/// Hands out many names as `uniqueName` does, each in constant time.
class FreeNames {
public:
    /// Counts the names of the project's top-level records as taken.
    void reserveThoseIn(const Record& project);

    QString take(const RecordType& type, const QString& wanted);

private:
    struct Names {
        QSet<QString> taken;
        QHash<QString, int> lastNumber; ///< By stem.
    };

    std::map<const RecordType*, Names> m_names;
};

/// Inserts the records among the parent's children, each after the last of its kind.
void insertByKind(Record& parent, const std::vector<std::shared_ptr<Record>>& records);

/// Lets each type adjust its records among those duplicates.
void adjustDuplicates(const std::vector<std::shared_ptr<Record>>& duplicates,
                      const Record& project);

/// Adds a copy of the record, with the same id, after the last of its kind. At the top level a
/// clashing name gets a suffix.
SANDTABLE_API void addRecord(Project& project, const Record& record,
                             RecordId parent = RecordId::None);

/// Whether the record can be renamed, duplicated and deleted. The project, its terrain, its
/// environment and its film cannot.
SANDTABLE_API bool isOptional(const Record& record);

/// Adds duplicates after the last records of their kinds, so that no unit's number changes. Returns
/// the duplicates' ids.
SANDTABLE_API std::vector<RecordId> duplicateRecords(Project& project, const RecordIds& ids);

/// Removes the record. References to it keep their text, and dangle.
SANDTABLE_API void removeRecord(Project& project, RecordId id);
SANDTABLE_API void removeRecords(Project& project, const RecordIds& ids);

/// Renames the record and every reference to it. Refuses an empty name, or a clash at the top
/// level.
SANDTABLE_API Status renameRecord(Project& project, RecordId id, const QString& name);

} // namespace sandtable
