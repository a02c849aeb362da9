#pragma once

namespace sandtable::editors {

class FeatureRegistry;

/// Registers the brushes that sculpt the terrain and paint no-go areas.
void registerTerrainFeature(FeatureRegistry& registry);

} // namespace sandtable::editors
