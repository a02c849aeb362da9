#pragma once

#include "model/core/field.h"
#include "model/document/project.h"
#include "model/platform/export.h"

namespace sandtable {

/// A place where one record names another.
struct Usage {
    const Record* record = nullptr;
    /// Null when the record's own name is the reference, as with a unit's clip.
    const Field* field = nullptr;
};

/// Returns the usages of the record, in file order. A model's cut or clip file is used wherever its
/// clip is played or cut from.
std::vector<Usage> usagesOf(const Record& record, const Project& project);

/// Returns the other records that use any of these. A child whose own name is the reference counts
/// as its parent.
SANDTABLE_API std::vector<const Record*> usersOf(const std::vector<const Record*>& records,
                                                 const Project& project);

/// Returns the top-level records that this record or its children name.
std::vector<const Record*> namedBy(const Record& record, const Project& project);

/// Returns the other top-level records that these or their children refer to, directly or
/// indirectly.
SANDTABLE_API std::vector<const Record*> neededBy(const std::vector<const Record*>& records,
                                                  const Project& project);

} // namespace sandtable
