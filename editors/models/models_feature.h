#pragma once

namespace sandtable::editors {

class FeatureRegistry;

/// Registers importing, the actions for models, and the Parts, Clips and Keys docks.
void registerModelsFeature(FeatureRegistry& registry);

} // namespace sandtable::editors
