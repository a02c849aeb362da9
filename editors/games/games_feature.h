#pragma once

namespace sandtable::editors {

class FeatureRegistry;

/// Registers the Game menu.
void registerGamesFeature(FeatureRegistry& registry);

} // namespace sandtable::editors
