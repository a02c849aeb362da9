#pragma once

#include "model/formats/format.h"

namespace sandtable::gem {

/// The definitions, models and polyhedra of the entities that were imported.
Result<std::vector<Rewrite>> rewritesOf(const Record& project);

} // namespace sandtable::gem
