#pragma once

#include "model/formats/format.h"

namespace sandtable::gem {

/// Returns the files for Write Back: the definitions, models and polyhedra of the imported
/// entities, and all files of the new and renamed entities that those place.
Result<std::vector<Rewrite>> rewritesOf(const Record& project, const Assemblies& models);

} // namespace sandtable::gem
