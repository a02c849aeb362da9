#include "plugins/perimeter/export/source_trees.h"

#include "model/core/folders.h"
#include "plugins/perimeter/library/library.h"
#include "plugins/perimeter/m3d/model_reader.h"
#include "plugins/perimeter/vocabulary.h"

namespace sandtable::perimeter {
namespace {

/// Returns the model's files, and the game's race textures that would override the model's own.
QStringList filesOf(const ModelRecord& model, const QString& game, const ModelLoader& models) {
    QStringList own;
    std::ignore = models.loadModel(model.file->absolute, own);
    QStringList paths{model.file->absolute, model.textures->absolute};
    for (const QString& path : std::as_const(own)) {
        const QString name = QFileInfo(path).fileName();
        paths << path
              << (model.textures.isSet() ? resolveIgnoringCase(model.textures->absolute, name)
                                         : "");
        for (const QString& race : game.isEmpty() ? QStringList() : races()) {
            paths << resolveIgnoringCase(game, m3d::mainFolder + race + '/' + name);
        }
    }
    paths.removeAll(QString());
    return paths;
}

} // namespace

std::vector<SourceTree> sourceTreesOf(const Project& project, const ModelLoader& models) {
    std::vector<SourceTree> trees;
    for (const ChainLibrary* record : project.all<ChainLibrary>()) {
        const QString& file = record->file->absolute;
        if (file.isEmpty()) {
            continue;
        }
        const QString own = gameFolderOf(file);
        const QString game = stockFolderOf(*record);
        const QString ownPlace = isExtra(*record) ? "mods/mod/" : "";
        SourceTree& tree = trees.emplace_back(SourceTree{"perimeter"});
        const auto add = [&](const QString& path) {
            if (!own.isEmpty() && liesWithin(path, own)) {
                tree.places[path] = ownPlace + QDir(own).relativeFilePath(path);
            } else if (!game.isEmpty() && liesWithin(path, game)) {
                tree.places[path] = QDir(game).relativeFilePath(path);
            }
        };
        tree.places[file] = QFileInfo(file).fileName();
        add(file);
        std::set<const ModelRecord*> usedModels;
        for (const auto& [key, set] : setsOf(*record, project)) {
            usedModels.insert(set->model->in(project));
        }
        usedModels.erase(nullptr);
        for (const ModelRecord* model : usedModels) {
            std::ranges::for_each(filesOf(*model, game, models), add);
        }
    }
    return trees;
}

} // namespace sandtable::perimeter
