#pragma once

namespace sandtable::editors {

class FeatureRegistry;

/// Registers the actions for buildings, and the tool that places one.
void registerBuildingsFeature(FeatureRegistry& registry);

} // namespace sandtable::editors
