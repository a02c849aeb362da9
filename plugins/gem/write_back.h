#pragma once

#include "model/formats/format.h"

namespace sandtable::gem {

/// Returns the files for Write Back: the definitions, models and polyhedra of the imported
/// entities.
Result<std::vector<Rewrite>> rewritesOf(const Record& project);

} // namespace sandtable::gem
