#pragma once

namespace sandtable::editors {

class FeatureRegistry;

/// Registers the Preview, which the docks and the view of the Unit workspace share.
void registerPreviewFeature(FeatureRegistry& registry);

} // namespace sandtable::editors
