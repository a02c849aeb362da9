#pragma once

#include "model/core/field.h"
#include "model/document/project.h"

// Changes to a project value. In the editor they run inside a transaction.
// Each does nothing to a record that is not in the project.
namespace sandtable {

/// The value must be valid for the field. None unsets it.
void setField(Project& project, RecordId id, const Field& field,
              const std::optional<FieldValue>& value);

/// Applies a problem's fix, which it must have.
void applyFix(Project& project, const Diagnostic& problem);

/// `wanted`, or if a top-level record of that type has it, the first free of "Name 2", "Name 3"…
QString uniqueName(const Project& project, const RecordType& type, const QString& wanted);

/// Adds a copy of the record, with the same id, after the last of its kind. At the top level a
/// clashing name gets a suffix.
void addRecord(Project& project, const Record& record, RecordId parent = RecordId::None);

/// Whether it can be renamed, duplicated and deleted, as the project and its terrain cannot.
bool isOptional(const Record& record);

/// Puts the duplicate after the last of its kind, so that no unit's number changes.
/// Returns its id, or none.
RecordId duplicateRecord(Project& project, RecordId id);

/// References to it keep their text, and dangle.
void removeRecord(Project& project, RecordId id);

/// Also renames every reference to it. Refuses an empty name, or a clash at the top level.
Status renameRecord(Project& project, RecordId id, const QString& name);

} // namespace sandtable
