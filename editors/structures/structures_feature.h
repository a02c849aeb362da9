#pragma once

namespace sandtable::editors {

class FeatureRegistry;

/// Registers the actions for structures, and the Structure workspace with its docks.
void registerStructuresFeature(FeatureRegistry& registry);

} // namespace sandtable::editors
