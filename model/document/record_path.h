#pragma once

#include "model/core/field.h"
#include "model/document/project.h"
#include "model/platform/export.h"

// A path addresses a record or a field by alternating element and name, such as
// `unit/Marine/speed` or `unit/Marine/clip/#1`. Names have `/ # = %` percent-encoded.
namespace sandtable {

/// The record or field that a path addresses.
struct PathTarget {
    const Record* record = nullptr; ///< Valid for as long as the project is left unchanged.
    const Field* field = nullptr;   ///< Null when the path ends at the record.
};

SANDTABLE_API Result<PathTarget> resolvePath(const Project& project, const QString& path);

/// Returns the shortest path that resolves to the record. The project's own path is empty.
SANDTABLE_API QString pathOf(const Project& project, RecordId id);

} // namespace sandtable
