#include "model/simulation/asset_cache.h"

#include "model/core/images.h"
#include "model/core/record_tree.h"

namespace sandtable {

template <class T, class Load>
std::shared_ptr<const AssetCache::Read<T>> AssetCache::read(Memo<QString, Read<T>>& memo,
                                                            const QString& path,
                                                            FileVersions& files, Load load) {
    const auto known = memo.get(
        path, [](const Read<T>& earlier) { return earlier.files.areCurrent(); },
        [&] {
            Read<T> fresh;
            QStringList sideFiles;
            fresh.files.note({path}); // First, so that a change during the reading is noticed.
            fresh.result = load(sideFiles);
            fresh.files.note(sideFiles);
            return fresh;
        });
    files.add(known->files);
    return known;
}

AssetCache::Assembled AssetCache::assembleAfresh(const ModelRecord& recipe) {
    Assembled made{recipe};
    const auto held = [&](const auto& source) {
        made.sources.push_back(source);
        return source->result;
    };
    const auto model = [&](const QString& path) {
        return held(read(m_models, path, made.files, [&](QStringList& sideFiles) {
            return m_loader.loadModel(path, sideFiles);
        }));
    };
    const auto image = [&](const QString& path) {
        return held(
            read(m_images, path, made.files, [&](QStringList&) { return readImage(path); }));
    };
    made.assembly = assemble(recipe, {model, image});
    return made;
}

AssemblyPtr AssetCache::assembly(const ModelRecord& record, FileVersions& files) {
    const std::scoped_lock lock(m_mutex);
    ModelRecord recipe = record;
    recipe.height = ModelRecord().height; // So that dragging it bakes nothing again.
    const auto known = m_assemblies.get(
        record.id,
        [&](const Assembled& earlier) {
            // Its problems name its children, so those must be the very same.
            return sameContent(earlier.recipe, recipe) &&
                   earlier.recipe.children == recipe.children && earlier.files.areCurrent();
        },
        [&] { return assembleAfresh(recipe); });
    files.add(known->files);
    return {known, &known->assembly};
}

Result<HeightmapPtr> AssetCache::heightmap(const QString& path, FileVersions& files) {
    const std::scoped_lock lock(m_mutex);
    const auto known = read(m_heightmaps, path, files, [&](QStringList&) {
        return readImage(path).map(Heightmap::fromImage);
    });
    return known->result.map([&](const Heightmap& map) { return HeightmapPtr(known, &map); });
}

FigurePtr AssetCache::figure(const ModelPtr& model, const std::set<int>& clips, const Dyes& dyes) {
    const std::scoped_lock lock(m_mutex);
    return m_figures.get(
        {model.get(), clips, dyes}, [](const Figure&) { return true; },
        [&] { return Figure(model, clips, dyes); });
}

} // namespace sandtable
