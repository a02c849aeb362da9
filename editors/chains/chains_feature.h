#pragma once

namespace sandtable::editors {

class FeatureRegistry;

/// Registers the actions for chains, the Chain Graph dock, and the Chains workspace with its docks.
void registerChainsFeature(FeatureRegistry& registry);

} // namespace sandtable::editors
