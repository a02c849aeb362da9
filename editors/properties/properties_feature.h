#pragma once

namespace sandtable::editors {

class FeatureRegistry;

/// Registers the Properties dock, which every workspace shows.
void registerPropertiesFeature(FeatureRegistry& registry);

} // namespace sandtable::editors
