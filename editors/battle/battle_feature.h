#pragma once

namespace sandtable::editors {

class FeatureRegistry;

/// Registers the Battle workspace, and the actions of its view's cameras.
void registerBattleFeature(FeatureRegistry& registry);

} // namespace sandtable::editors
