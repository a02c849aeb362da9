#include "plugins/gem/source_trees.h"

#include "model/core/folders.h"
#include "plugins/gem/entity_writer.h"
#include "plugins/gem/model_entity.h"
#include "plugins/gem/model_reader.h"
#include "plugins/gem/references.h"
#include "plugins/gem/soldier.h"

namespace sandtable::gem {
namespace {

/// Maps the path at which each file can be read to the path that it would have among its entity's
/// files. The two differ for the game's stock files.
using OwnPaths = std::map<QString, QString>;

void addWithReferences(const QString& path, const EntityFiles& files,
                       std::map<QString, OwnPaths>& byRoot, bool withSoldierClips = false) {
    OwnPaths& paths = byRoot[resourceRootOf(path)];
    paths.try_emplace(path, path);
    for (const QString& key : referencesOf(files, withSoldierClips).found) {
        paths.try_emplace(files.pathOf(key), files.ownPathOf(key));
    }
}

SourceTree treeOf(const QString& root, const OwnPaths& paths) {
    QStringList ownPaths;
    for (const auto& [path, own] : paths) {
        ownPaths += root.isEmpty() || liesWithin(own, root) ? QStringList(own) : QStringList();
    }
    const QDir top(root.isEmpty() ? commonFolderOf(ownPaths) : root);
    SourceTree tree{"men-of-war"};
    for (const auto& [path, own] : paths) {
        if (liesWithin(own, top.path())) {
            tree.places[path] = (root.isEmpty() ? "" : "resource/") + top.relativeFilePath(own);
        }
    }
    return tree;
}

} // namespace

std::vector<SourceTree> sourceTreesOf(const Project& project, const ModelLoader& models) {
    std::map<QString, OwnPaths> byRoot;
    for (const RecordPtr& record : project.children) {
        if (const QString& path = EntityOrigin::of(*record).file->absolute; !path.isEmpty()) {
            addWithReferences(path, originalOf(*record).value_or(EntityFiles(path)), byRoot);
            const QStringList wrecks =
                ModelEntity::is(*record, EntityRole::Vehicle)
                    ? QStringList{vehicleWreckOf(path, "_x"), vehicleWreckOf(path, "_xx")}
                    : QStringList{meshlessWreckOf(path)};
            for (const QString& wreck : wrecks.filter(".")) {
                addWithReferences(wreck, EntityFiles(wreck), byRoot);
            }
        }
    }
    for (const ModelRecord* model : project.all<ModelRecord>()) {
        const QString& path = model->file->absolute;
        if (!isModel(path, headOf(path))) {
            continue;
        }
        const Result<LoadedModel> loaded = models.loadModel(path);
        addWithReferences(path, EntityFiles(path), byRoot,
                          loaded && isSoldier(boneNamesOf(*loaded->model)));
        // A wreck is exported with the definition that lies beside its model.
        for (const QFileInfo& file : QFileInfo(path).dir().entryInfoList({"*.def"}, QDir::Files)) {
            addWithReferences(file.filePath(), EntityFiles(file.filePath()), byRoot);
        }
    }
    std::vector<SourceTree> trees;
    for (const auto& [root, paths] : byRoot) {
        trees.push_back(treeOf(root, paths));
    }
    return trees;
}

} // namespace sandtable::gem
