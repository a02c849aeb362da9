#pragma once

namespace sandtable::editors {

class FeatureRegistry;

/// Registers the actions that give orders and keys, and the tools that aim orders.
void registerOrdersFeature(FeatureRegistry& registry);

} // namespace sandtable::editors
