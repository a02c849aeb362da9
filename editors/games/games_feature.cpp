#include "editors/games/games_feature.h"

#include "editors/common/registry/feature_registry.h"
#include "editors/games/game_menu.h"

namespace sandtable::editors {

void registerGamesFeature(FeatureRegistry& registry) {
    registry.addMenu(makeGameMenu(registry.bench, registry.window));
}

} // namespace sandtable::editors
