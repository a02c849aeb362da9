#pragma once

#include "model/core/field.h"
#include "model/document/project.h"

namespace sandtable {

/// A place where one record names another.
struct Usage {
    const Record* record = nullptr;
    const Field* field = nullptr; ///< Null when it does so by its own name, as a unit's clip does.
};

/// In file order. A model's cut or clip file is mentioned wherever its clip is played or cut from.
std::vector<Usage> usagesOf(const Record& record, const Project& project);

/// The records that mention this one. A child that does so by its name counts as its parent.
std::vector<const Record*> usersOf(const Record& record, const Project& project);

/// The top-level records that this one or its children refer to, directly or through others.
std::vector<const Record*> neededBy(const Record& record, const Project& project);

} // namespace sandtable
