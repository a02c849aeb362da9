#pragma once

namespace sandtable::editors {

class FeatureRegistry;

/// Registers Keep Take, the Takes dock, and the `TakeComparison` that the battle's view draws.
void registerTakesFeature(FeatureRegistry& registry);

} // namespace sandtable::editors
