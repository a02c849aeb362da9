#include "model/prepare/asset_cache.h"

#include "model/core/images.h"
#include "model/core/record_tree.h"
#include "model/terrain/heightmap_files.h"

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
            const QDateTime start = QDateTime::currentDateTimeUtc();
            fresh.result = load(sideFiles);
            fresh.files.note(sideFiles << path, start);
            return fresh;
        });
    files.add(known->files);
    return known;
}

std::shared_ptr<const AssetCache::Read<LoadedModel>> AssetCache::readModel(const QString& path,
                                                                           FileVersions& files) {
    return read(m_models, path, files,
                [&](QStringList& sideFiles) { return m_loader.loadModel(path, sideFiles); });
}

std::shared_ptr<const AssetCache::Read<QImage>> AssetCache::readPicture(const QString& path,
                                                                        FileVersions& files) {
    return read(m_images, path, files, [&](QStringList&) { return readImage(path); });
}

AssetCache::Assembled AssetCache::assembleAfresh(const ModelRecord& recipe) {
    Assembled made{recipe};
    const auto held = [&](const auto& source) {
        made.sources.push_back(source);
        return source->result;
    };
    made.assembly = assemble(
        recipe, {[&](const QString& path) { return held(readModel(path, made.files)); },
                 [&](const QString& path) { return held(readPicture(path, made.files)); }});
    return made;
}

AssemblyPtr AssetCache::assembly(const ModelRecord& record, FileVersions& files) {
    const std::scoped_lock lock(m_mutex);
    ModelRecord recipe = record;
    recipe.height = ModelRecord().height; // Dragging the height must not bake anything again.
    const auto known = m_assemblies.get(
        record.id,
        [&](const Assembled& earlier) {
            // The problems refer to the record's children, so those must be the very same records.
            return sameContent(earlier.recipe, recipe) &&
                   earlier.recipe.children == recipe.children && earlier.files.areCurrent();
        },
        [&] { return assembleAfresh(recipe); });
    files.add(known->files);
    return {known, &known->assembly};
}

Result<HeightmapPtr> AssetCache::heightmap(const QString& path, RawLayout layout,
                                           FileVersions& files) {
    const std::scoped_lock lock(m_mutex);
    const auto known = read(m_heightmaps[layout], path, files,
                            [&](QStringList&) { return readHeightmap(path, layout); });
    return known->result.map([&](const Heightmap& map) { return HeightmapPtr(known, &map); });
}

Result<ImagePtr> AssetCache::image(const QString& path, FileVersions& files) {
    const std::scoped_lock lock(m_mutex);
    const auto known = readPicture(path, files);
    return known->result.map([&](const QImage& picture) { return ImagePtr(known, &picture); });
}

Result<std::shared_ptr<const TopSurface>> AssetCache::topSurface(const QString& path,
                                                                 std::optional<float> scale,
                                                                 float terrainSize,
                                                                 FileVersions& files) {
    const std::scoped_lock lock(m_mutex);
    const auto source = readModel(path, files);
    return source->result
        .and_then([&](const LoadedModel& loaded) { return checkHasTriangles(*loaded.model, path); })
        .map([&] {
            const float unit = scale.value_or(source->result->model->metresPerUnit);
            const auto known = m_surfaces.get(
                {unit, terrainSize},
                [&](const SampledSurface& earlier) { return earlier.source == source; },
                [&] {
                    return SampledSurface{source,
                                          topSurfaceOf(*source->result->model, unit, terrainSize)};
                });
            return std::shared_ptr<const TopSurface>(known, &known->surface);
        });
}

HeightmapPtr AssetCache::hills(std::uint32_t seed, float hillsOnASide) {
    const std::scoped_lock lock(m_mutex);
    return m_hills.get(
        {seed, hillsOnASide}, [](const Heightmap&) { return true; },
        [&] { return makeHills(seed, hillsOnASide); });
}

Result<std::shared_ptr<const Recording>> AssetCache::recording(const QString& path,
                                                               FileVersions& files) {
    const std::scoped_lock lock(m_mutex);
    const auto known =
        read(m_recordings, path, files, [&](QStringList&) { return readRecording(path); });
    return known->result.map(
        [&](const Recording& table) { return std::shared_ptr<const Recording>(known, &table); });
}

FlowFieldCachePtr AssetCache::flowFields(const Heightfield& ground, NavAgentParams agent,
                                         const Obstacles& obstacles) {
    const std::scoped_lock lock(m_mutex);
    return m_flowFields.get(
        {ground.size(), agent.maxSlope, agent.agentRadius, agent.flattensScenery, obstacles.size()},
        [&](const FlowFieldCache& earlier) {
            return earlier.ground == ground && earlier.obstacles == obstacles;
        },
        [&] { return FlowFieldCache(ground, agent, obstacles); });
}

CompiledStructurePtr AssetCache::compiledStructure(const Structure& structure,
                                                   const PartModels& models) {
    const std::scoped_lock lock(m_mutex);
    std::vector<int> variants;
    for (const Slot* slot : structure.all<Slot>()) {
        variants.push_back(*slot->shown);
    }
    const FlatStructure flat(structure, models.project);
    const std::vector<PieceSource> bodies = pieceSourcesOf(flat.members, models);
    return m_compiledStructures.get(
        {structure.id, variants},
        [&](const CompiledStructure& earlier) { return earlier.isCompiledFrom(flat, bodies); },
        [&] { return CompiledStructure(flat, bodies); });
}

Result<AudioClipPtr> AssetCache::audio(const QString& path, FileVersions& files) {
    const std::scoped_lock lock(m_mutex);
    const auto known = read(m_audio, path, files, [&](QStringList&) { return readAudio(path); });
    return known->result.map([&](const AudioClip& clip) { return AudioClipPtr(known, &clip); });
}

std::shared_ptr<const Result<std::vector<SceneryGroup>>>
AssetCache::scattered(const Scatter& scatter, const std::vector<SceneryModel>& models,
                      const ScatterSite& site) {
    const std::scoped_lock lock(m_mutex);
    const auto known = m_scatters.get(
        scatter.id,
        [&](const Scattered& earlier) {
            return earlier.models == models && earlier.site == site &&
                   sameContent(earlier.scatter, scatter);
        },
        [&] {
            return Scattered{scatter, models, site, layOutScatter(scatter, models, site)};
        });
    return {known, &known->groups};
}

std::shared_ptr<const Heightfield> AssetCache::withWaters(const Heightfield& dry,
                                                          const std::vector<const Water*>& waters) {
    const std::scoped_lock lock(m_mutex);
    const auto known = m_watered.get(
        waters.empty() ? RecordId::None : waters.front()->id,
        [&](const Watered& earlier) {
            return earlier.dry == dry &&
                   std::ranges::equal(earlier.waters, waters, [](const Water& a, const Water* b) {
                       return sameContent(a, *b);
                   });
        },
        [&] {
            Watered made{dry, {}, dry};
            for (const Water* water : waters) {
                addWater(made.waters.emplace_back(*water), made.ground);
            }
            return made;
        });
    return {known, &known->ground};
}

ChainGraphsPtr AssetCache::graphs(const ChainSet& set) {
    const std::scoped_lock lock(m_mutex);
    const std::vector<const ChainGroup*> groups = set.all<ChainGroup>();
    // The places of nodes and the preview's requests are no part of a graph.
    const auto isGraphOf = [](const ChainGraph& graph, const ChainGroup* group) {
        return std::ranges::equal(
            graph.chains(), group->all<Chain>(),
            [](const Chain& a, const Chain* b) { return sameContent(a, *b); });
    };
    return m_graphs.get(
        set.id,
        [&](const std::vector<ChainGraph>& earlier) {
            return std::ranges::equal(earlier, groups, isGraphOf);
        },
        [&] {
            std::vector<ChainGraph> made;
            made.reserve(groups.size());
            for (const ChainGroup* group : groups) {
                made.emplace_back(*group);
            }
            return made;
        });
}

BakedSkinPtr AssetCache::bakedSkin(const ModelPtr& model, const std::set<int>& clips,
                                   const Dyes& dyes) {
    const std::scoped_lock lock(m_mutex);
    return m_bakedSkins.get(
        {model.get(), clips, dyes}, [](const BakedSkin&) { return true; },
        [&] { return BakedSkin(model, clips, dyes); });
}

std::shared_ptr<const OutfittedModel> AssetCache::outfitted(const OutfitRecipe& recipe) {
    const std::scoped_lock lock(m_mutex);
    std::erase_if(m_outfitted, [](const auto& each) { return each.expired(); });
    for (const std::weak_ptr<const Outfitted>& each : m_outfitted) {
        if (const auto known = each.lock(); known && known->recipe == recipe) {
            return {known, &known->result};
        }
    }
    const auto made = std::make_shared<const Outfitted>(Outfitted{recipe, outfit(recipe)});
    m_outfitted.push_back(made);
    return {made, &made->result};
}

std::shared_ptr<const ClipMeasures> AssetCache::clipMeasures(const BakedSkinPtr& bakedSkin,
                                                             const HumanBody& body) {
    const std::scoped_lock lock(m_mutex);
    const auto known = m_clipMeasures.get(
        bakedSkin.get(), [](const Measured&) { return true; },
        [&] {
            return Measured{bakedSkin, ClipMeasures(*bakedSkin, body)};
        });
    return {known, &known->measures};
}

} // namespace sandtable
