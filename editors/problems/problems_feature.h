#pragma once

namespace sandtable::editors {

class FeatureRegistry;

/// Registers the Problems dock, which every workspace shows as its last bottom tab.
void registerProblemsFeature(FeatureRegistry& registry);

} // namespace sandtable::editors
