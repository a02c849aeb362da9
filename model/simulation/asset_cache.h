#pragma once

#include "model/assets/figure.h"
#include "model/assets/model_loader.h"
#include "model/terrain/heightfield.h"

#include <QDateTime>
#include <map>

namespace sandtable {

/// Loads each file once, and again when it has changed on disk. Use it on one thread only.
class AssetCache {
public:
    explicit AssetCache(const ModelLoader& loader) : m_loader(loader) {}

    Result<LoadedModel> model(const QString& path);
    Result<HeightmapPtr> heightmap(const QString& path);
    FigurePtr figure(const ModelPtr& model, const std::set<int>& clips);

    /// Forgets whatever has not been asked for since the last sweep.
    void sweep();

private:
    template <class Key, class Value> class Memo {
    public:
        template <class Make> Value get(const Key& key, Make make) {
            m_recent.insert(m_older.extract(key));
            const auto found = m_recent.find(key);
            return (found != m_recent.end() ? found : m_recent.emplace(key, make()).first)->second;
        }
        void sweep() { m_older = std::exchange(m_recent, {}); }

    private:
        std::map<Key, Value> m_recent;
        std::map<Key, Value> m_older;
    };

    /// A path, with the file's size and time of change.
    using FileVersion = std::tuple<QString, qint64, qint64>;
    static FileVersion versionOf(const QString& path);

    const ModelLoader& m_loader;
    Memo<FileVersion, Result<LoadedModel>> m_models;
    Memo<FileVersion, Result<HeightmapPtr>> m_heightmaps;
    Memo<std::pair<ModelPtr, std::set<int>>, FigurePtr> m_figures;
};

} // namespace sandtable
