#pragma once

namespace sandtable::editors {

class FeatureRegistry;

/// Registers the World dock and menu, and the tools that paint, draw and place what is in them.
void registerWorldFeature(FeatureRegistry& registry);

} // namespace sandtable::editors
