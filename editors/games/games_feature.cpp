#include "editors/games/games_feature.h"

#include "editors/common/registry/feature_registry.h"
#include "editors/games/game_menu.h"
#include "editors/games/mod_check_dialog.h"

namespace sandtable::editors {

void registerGamesFeature(FeatureRegistry& registry) {
    registry.addMenu(makeGameMenu(registry.bench, registry.window));
    QObject::connect(&registry.bench, &Workbench::modCheckWanted, registry.window,
                     [&bench = registry.bench, window = registry.window](const QString& folder) {
                         checkModFolder(bench, window, folder);
                     });
}

} // namespace sandtable::editors
