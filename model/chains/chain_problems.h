#pragma once

#include "model/assets/model.h"
#include "model/chains/chain_set.h"

namespace sandtable {

/// What would not play as it was meant, whatever the model.
Diagnostics problemsOfGraphs(const ChainSet& set);

/// The clips and nodes that the set names and the model lacks.
Diagnostics problemsWithModel(const ChainSet& set, const Model& model);

} // namespace sandtable
