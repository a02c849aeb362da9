#pragma once

#include "model/document/project.h"

namespace sandtable {

/// The records that refer to this one, in file order.
std::vector<const Record*> usersOf(const Record& record, const Project& project);

/// The top-level records that this one or its children refer to, directly or through others.
std::vector<const Record*> neededBy(const Record& record, const Project& project);

} // namespace sandtable
