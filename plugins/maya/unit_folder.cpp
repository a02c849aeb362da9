#include "plugins/maya/unit_folder.h"

#include "model/animation/cache_binding.h"
#include "model/core/text.h"
#include "model/units/unit_template.h"
#include "plugins/maya/cache_reader.h"

#include <set>

namespace sandtable::maya {
namespace {

/// Returns each cache in the folder or its subfolders: its description, or its data if it has none.
std::set<QString> cachesIn(const QDir& folder) {
    QList<QDir> folders{folder};
    for (const QFileInfo& inner : folder.entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot)) {
        folders << QDir(inner.filePath());
    }
    std::set<QString> caches;
    for (const QDir& each : folders) {
        for (const QFileInfo& file : each.entryInfoList({"*.xml", "*.mc", "*.mcx"}, QDir::Files)) {
            if (isCache(headOf(file.filePath()))) {
                caches.insert(descriptionOf(file.filePath()));
            }
        }
    }
    return caches;
}

/// Returns the folder's files that match, in the order of the patterns.
QStringList filesIn(const QDir& folder, const QStringList& patterns) {
    QStringList paths;
    for (const QString& pattern : patterns) {
        for (const QString& name : folder.entryList({pattern}, QDir::Files)) {
            paths << folder.filePath(name);
        }
    }
    return paths;
}

QString sceneIn(const QDir& folder) {
    return filesIn(folder, {"*.mb", "*.ma"}).value(0);
}

/// Returns the first mesh file that the first cache fits, or else simply the first mesh file.
QString meshIn(const QDir& folder, const std::set<QString>& caches, const ModelLoader& models) {
    const QStringList meshes = filesIn(folder, {"*.obj", "*.fbx", "*.glb", "*.gltf", "*.dae"});
    const Result<LoadedModel> cache =
        meshes.size() > 1 && !caches.empty() ? models.loadModel(*caches.begin()) : failure({});
    for (const QString& path : cache ? meshes : QStringList()) {
        const Result<LoadedModel> mesh = models.loadModel(path);
        if (Model copy = mesh ? *mesh->model : Model();
            !copy.meshes.empty() && bindCaches(cache->model->clips.front(), copy)) {
            return path;
        }
    }
    return meshes.value(0);
}

/// Names a cache's clip after its file. A cache that is alone in a subfolder takes the subfolder's
/// name, and one that shares its file name with another gets the subfolder's name as a prefix.
QString clipName(const QFileInfo& cache, const QDir& folder, const std::set<QString>& all) {
    const auto count = [&](auto part) {
        return std::ranges::count_if(all, [&](const QString& other) {
            return (QFileInfo(other).*part)() == (cache.*part)();
        });
    };
    if (cache.dir() == folder) {
        return cache.completeBaseName();
    }
    if (count(&QFileInfo::path) == 1 && cache.dir().dirName() != "cache") {
        return cache.dir().dirName();
    }
    return count(&QFileInfo::fileName) == 1
               ? cache.completeBaseName()
               : cache.dir().dirName() + ' ' + cache.completeBaseName();
}

} // namespace

bool isScene(const QString& path) {
    return path.endsWith(".ma", Qt::CaseInsensitive) || path.endsWith(".mb", Qt::CaseInsensitive);
}

Failure sceneFailure(const QString& path) {
    return failure(
        Text::tr("only Maya can read its scenes; there, load the objExport plug-in, select the "
                 "mesh, choose File > Export Selection with the type OBJexport, and save the OBJ "
                 "beside the caches"),
        path);
}

bool isUnitFolder(const QString& path) {
    return QFileInfo(path).isDir() && (!sceneIn(path).isEmpty() || !cachesIn(path).empty());
}

Result<Imported> readUnitFolder(const QString& path, const ModelLoader& models) {
    const QDir folder = QFileInfo(path).isDir() ? QDir(path) : QFileInfo(path).dir();
    const std::set<QString> caches = cachesIn(folder);
    const QString mesh = meshIn(folder, caches, models);
    if (mesh.isEmpty()) {
        const QString scene = sceneIn(folder);
        return !scene.isEmpty() ? sceneFailure(scene)
                                : failure(Text::tr("a cache has no faces, and no mesh lies beside "
                                                   "it; put the mesh's OBJ in its folder, or add "
                                                   "it to a model as a clip file"),
                                          path);
    }
    auto model = std::make_shared<ModelRecord>();
    model->name = QFileInfo(mesh).completeBaseName();
    model->file.set({mesh});
    for (const QString& cache : caches) {
        auto clips = std::make_shared<ClipFile>();
        clips->name = clipName(QFileInfo(cache), folder, caches);
        clips->file.set({cache});
        model->children.push_back(clips);
    }
    auto unit = std::make_shared<UnitTemplate>();
    unit->model.set({model->name});
    return Imported{{model, unit}};
}

} // namespace sandtable::maya
