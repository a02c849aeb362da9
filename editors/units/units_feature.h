#pragma once

namespace sandtable::editors {

class FeatureRegistry;

/// Registers the actions for teams and units, and the Unit workspace with two of its docks.
void registerUnitsFeature(FeatureRegistry& registry);

} // namespace sandtable::editors
