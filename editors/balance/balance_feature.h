#pragma once

namespace sandtable::editors {

class FeatureRegistry;

/// Registers the Balance dock.
void registerBalanceFeature(FeatureRegistry& registry);

} // namespace sandtable::editors
