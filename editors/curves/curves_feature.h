#pragma once

namespace sandtable::editors {

class FeatureRegistry;

/// Registers the actions for curves, and the Curves workspace with its docks.
void registerCurvesFeature(FeatureRegistry& registry);

} // namespace sandtable::editors
