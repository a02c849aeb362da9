#include "plugins/rrs/source_trees.h"

#include "model/core/folders.h"
#include "plugins/rrs/curve_set_origin.h"
#include "plugins/rrs/game_paths.h"
#include "plugins/rrs/vehicle_settings.h"

namespace sandtable::rrs {
namespace {

QStringList withFilesIn(const QString& folder, const QStringList& patterns) {
    QStringList paths{folder};
    for (const QFileInfo& file : QDir(folder).entryInfoList(patterns, QDir::Files)) {
        paths << file.filePath();
    }
    return paths;
}

} // namespace

std::vector<SourceTree> sourceTreesOf(const Project& project, const ModelLoader& models) {
    std::map<QString, SourceTree> byRoot;
    // The first path is the one that a field names. If it is outside a game, only its file name is
    // kept.
    const auto add = [&](const QStringList& paths) {
        const QString game = gameRootOf(paths.front());
        const QDir root(game.isEmpty() ? QFileInfo(paths.front()).path() : game);
        SourceTree& tree = byRoot.try_emplace(root.path(), SourceTree{"rrs"}).first->second;
        for (const QString& path : paths) {
            if (liesWithin(path, root.path())) {
                tree.places[QDir::cleanPath(path)] = root.relativeFilePath(path);
            }
        }
    };
    for (const CurveSet* set : project.all<CurveSet>()) {
        if (!VehicleSettings::of(*set).config->absolute.isEmpty()) {
            add({VehicleSettings::of(*set).config->absolute});
        }
        if (!SetFiles::of(*set).folder->absolute.isEmpty()) {
            add(withFilesIn(SetFiles::of(*set).folder->absolute, {"*.xml"}));
        }
        for (const ModelRecord* model : set->modelsIn(project)) {
            if (QStringList paths{model->file->absolute}; !gameRootOf(paths.front()).isEmpty()) {
                std::ignore = models.loadModel(model->file->absolute, paths);
                add(paths);
            }
            if (!gameRootOf(model->textures->absolute).isEmpty()) {
                add(withFilesIn(model->textures->absolute, {}));
            }
        }
    }
    std::vector<SourceTree> trees;
    for (const auto& [root, tree] : byRoot) {
        trees.push_back(tree);
    }
    return trees;
}

} // namespace sandtable::rrs
