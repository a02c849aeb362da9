#pragma once

namespace sandtable::editors {

class FeatureRegistry;

/// Registers the Soldier dock, and the tool that moves one soldier.
void registerSoldierFeature(FeatureRegistry& registry);

} // namespace sandtable::editors
