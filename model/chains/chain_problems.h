#pragma once

#include "model/assets/model.h"
#include "model/chains/chain_set.h"
#include "model/platform/export.h"

namespace sandtable {

/// What would not play as it was meant, whatever the model.
SANDTABLE_API Diagnostics problemsOfGraphs(const ChainSet& set);

/// The clips and nodes that the set names and the model lacks.
SANDTABLE_API Diagnostics problemsWithModel(const ChainSet& set, const Model& model);

} // namespace sandtable
