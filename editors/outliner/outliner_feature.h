#pragma once

namespace sandtable::editors {

class FeatureRegistry;

/// Registers the Outliner dock, which every workspace shows.
void registerOutlinerFeature(FeatureRegistry& registry);

} // namespace sandtable::editors
