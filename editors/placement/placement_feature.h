#pragma once

namespace sandtable::editors {

class FeatureRegistry;

/// Registers the actions for armies, and the tools that draw and paint them.
void registerPlacementFeature(FeatureRegistry& registry);

} // namespace sandtable::editors
