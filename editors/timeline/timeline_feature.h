#pragma once

namespace sandtable::editors {

class FeatureRegistry;

/// Registers the Timeline and Events docks.
void registerTimelineFeature(FeatureRegistry& registry);

} // namespace sandtable::editors
