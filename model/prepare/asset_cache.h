#pragma once

#include "model/animation/baked_skin.h"
#include "model/animation/clip_measures.h"
#include "model/assembly/assembly.h"
#include "model/chains/chain_set.h"
#include "model/chains/graph.h"
#include "model/core/audio_files.h"
#include "model/core/file_versions.h"
#include "model/core/images.h"
#include "model/curves/recording.h"
#include "model/environment/scenery_layout.h"
#include "model/environment/water.h"
#include "model/navigation/flow_field.h"
#include "model/outfitting/outfitting.h"
#include "model/platform/export.h"
#include "model/structures/compiled_structure.h"
#include "model/terrain/terrain.h"
#include "model/terrain/top_surface.h"

#include <map>
#include <mutex>

namespace sandtable {

/// Loads and bakes each asset once for as long as somebody holds it, and again when its files have
/// changed on disk. Any thread may call it, and waits while another thread loads.
class SANDTABLE_API AssetCache {
public:
    explicit AssetCache(const ModelLoader& loader) : m_loader(loader) {}

    /// A method that takes `files` adds to it the files that the asset depends on.
    AssemblyPtr assembly(const ModelRecord& record, FileVersions& files);
    Result<HeightmapPtr> heightmap(const QString& path, RawLayout layout, FileVersions& files);

    Result<std::shared_ptr<const Recording>> recording(const QString& path, FileVersions& files);
    Result<ImagePtr> image(const QString& path, FileVersions& files);
    Result<AudioClipPtr> audio(const QString& path, FileVersions& files);
    /// Without a `scale`, the mesh is in the unit that its file declares.
    Result<std::shared_ptr<const TopSurface>> topSurface(const QString& path,
                                                         std::optional<float> scale,
                                                         float terrainSize, FileVersions& files);

    HeightmapPtr hills(std::uint32_t seed, float hillsOnASide);
    FlowFieldCachePtr flowFields(const Heightfield& ground, NavAgentParams agent,
                                 const Obstacles& obstacles);
    CompiledStructurePtr compiledStructure(const Structure& structure, const PartModels& models);

    /// The ground with each of the waters added to it.
    std::shared_ptr<const Heightfield> withWaters(const Heightfield& dry,
                                                  const std::vector<const Water*>& waters);

    /// The arguments and the result are those of `layOutScatter`.
    std::shared_ptr<const Result<std::vector<SceneryGroup>>>
    scattered(const Scatter& scatter, const std::vector<SceneryModel>& models,
              const ScatterSite& site);

    /// The compiled graph of each group of the set.
    ChainGraphsPtr graphs(const ChainSet& set);
    BakedSkinPtr bakedSkin(const ModelPtr& model, const std::set<int>& clips, const Dyes& dyes);
    std::shared_ptr<const OutfittedModel> outfitted(const OutfitRecipe& recipe);
    /// The body must be that of the skin's model.
    std::shared_ptr<const ClipMeasures> clipMeasures(const BakedSkinPtr& bakedSkin,
                                                     const HumanBody& body);

private:
    /// The result of reading a file, with the versions of all the files that were read.
    template <class T> struct Read {
        FileVersions files;
        Result<T> result = failure({});
    };

    struct Assembled {
        ModelRecord recipe;
        FileVersions files{};
        /// Held so that an edit need not read the files again.
        std::vector<std::shared_ptr<const void>> sources{};
        Assembly assembly{};
    };

    struct SampledSurface {
        std::shared_ptr<const Read<LoadedModel>> source;
        TopSurface surface;
    };

    struct Outfitted {
        OutfitRecipe recipe;
        OutfittedModel result;
    };

    struct Watered {
        Heightfield dry;
        std::vector<Water> waters;
        Heightfield ground;
    };

    struct Scattered {
        Scatter scatter;
        std::vector<SceneryModel> models;
        ScatterSite site;
        Result<std::vector<SceneryGroup>> groups;
    };

    struct Measured {
        BakedSkinPtr bakedSkin; ///< Held, so that no other skin can get its address.
        ClipMeasures measures;
    };

    /// Remembers values without keeping them alive. A key may have several, so that an undo finds
    /// the very assets that the earlier battle's frames were made with.
    template <class Key, class T> class Memo {
    public:
        template <class IsGood, class Make>
        std::shared_ptr<const T> get(const Key& key, IsGood isGood, Make make) {
            std::erase_if(m_values, [](const auto& entry) { return entry.second.expired(); });
            for (auto [entry, end] = m_values.equal_range(key); entry != end; ++entry) {
                if (std::shared_ptr<const T> known = entry->second.lock();
                    known && isGood(*known)) {
                    return known;
                }
            }
            std::shared_ptr<const T> value(new T(make()));
            m_values.emplace(key, value);
            return value;
        }

    private:
        std::multimap<Key, std::weak_ptr<const T>> m_values;
    };

    /// `load` is given the path and a list for the side files that it reads.
    template <class T, class Load>
    static std::shared_ptr<const Read<T>> read(Memo<QString, Read<T>>& memo, const QString& path,
                                               FileVersions& files, Load load);
    std::shared_ptr<const Read<LoadedModel>> readModel(const QString& path, FileVersions& files);
    std::shared_ptr<const Read<QImage>> readPicture(const QString& path, FileVersions& files);
    Assembled assembleAfresh(const ModelRecord& recipe);

    const ModelLoader& m_loader;
    std::mutex m_mutex;
    Memo<QString, Read<LoadedModel>> m_models;
    Memo<QString, Read<QImage>> m_images;
    std::map<RawLayout, Memo<QString, Read<Heightmap>>> m_heightmaps;
    Memo<QString, Read<AudioClip>> m_audio;
    Memo<RecordId, Watered> m_watered; ///< By the first water.
    Memo<RecordId, Scattered> m_scatters;
    Memo<QString, Read<Recording>> m_recordings;
    Memo<std::pair<float, float>, SampledSurface> m_surfaces;
    Memo<std::pair<std::uint32_t, float>, Heightmap> m_hills;
    Memo<std::tuple<float, float, float, bool, std::size_t>, FlowFieldCache> m_flowFields;
    Memo<std::pair<RecordId, std::vector<int>>, CompiledStructure> m_compiledStructures;
    Memo<RecordId, std::vector<ChainGraph>> m_graphs;
    Memo<RecordId, Assembled> m_assemblies;
    Memo<std::tuple<const Model*, std::set<int>, Dyes>, BakedSkin> m_bakedSkins;
    std::vector<std::weak_ptr<const Outfitted>> m_outfitted;
    Memo<const BakedSkin*, Measured> m_clipMeasures;
};

} // namespace sandtable
