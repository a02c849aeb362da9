#include "model/simulation/asset_cache.h"

#include "model/core/files.h"

#include <QFileInfo>

namespace sandtable {

AssetCache::FileVersion AssetCache::versionOf(const QString& path) {
    const QFileInfo file(path);
    return {path, file.size(), file.exists() ? file.lastModified().toMSecsSinceEpoch() : 0};
}

Result<LoadedModel> AssetCache::model(const QString& path) {
    return m_models.get(versionOf(path), [&] { return m_loader.loadModel(path); });
}

Result<HeightmapPtr> AssetCache::heightmap(const QString& path) {
    return m_heightmaps.get(versionOf(path), [&] {
        return readImage(path).map([](const QImage& image) {
            return std::make_shared<const Heightmap>(Heightmap::fromImage(image));
        });
    });
}

FigurePtr AssetCache::figure(const ModelPtr& model, const std::set<int>& clips) {
    return m_figures.get({model, clips},
                         [&] { return std::make_shared<const Figure>(model, clips); });
}

void AssetCache::sweep() {
    m_models.sweep();
    m_heightmaps.sweep();
    m_figures.sweep();
}

} // namespace sandtable
