#pragma once

#include "model/assets/model.h"
#include "model/chains/chain_set.h"
#include "model/platform/export.h"

namespace sandtable {

/// Returns the problems of the set's graphs that do not depend on the model.
SANDTABLE_API Diagnostics problemsOfGraphs(const ChainSet& set);

/// Returns a warning for each clip and node that the set names and the model lacks.
SANDTABLE_API Diagnostics problemsWithModel(const ChainSet& set, const Model& model);

} // namespace sandtable
