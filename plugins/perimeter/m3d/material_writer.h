#pragma once

#include "plugins/perimeter/m3d/items.h"
#include "plugins/perimeter/m3d/scene_writer.h"

#include <map>

namespace sandtable::perimeter::m3d {

/// The files of a model's textures, by name. One that only a race wears is `RACE/NAME`.
using TextureFiles = std::map<QString, QByteArray>;

enum class TextureType { Tga, Png };

/// Resampled so that each side is a power of two, as the game demands.
QImage withGamesSize(const QImage& image);

/// Writes a model's materials and lights, and collects their textures.
class MaterialWriter {
public:
    /// `stem` goes before the textures' names, so that no file of the game's stands in for them.
    MaterialWriter(const Model& model, QString stem, TextureType type)
        : m_model(model), m_stem(std::move(stem)), m_type(type) {}

    /// A block for each of the model's materials, in order and at least one, and for each light.
    Result<ChannelExtras> extrasFor(const ChannelPlan& plan);

    TextureFiles files;

private:
    /// The names of a material's files, which are empty where it has none.
    struct Maps {
        QString diffuse;
        QString bump;
    };

    [[nodiscard]] QByteArray encode(const QImage& image) const;
    /// Returns its name, which is that of an equal file if there is one.
    QString add(const QString& suffix, const QByteArray& bytes, bool mayShare = true);
    const Maps& mapsOf(int number);
    Item blockFor(int number, const QString& name, const ChannelPlan& plan);
    Item lightFor(int number, const ChannelPlan& plan);

    const Model& m_model;
    QString m_stem;
    TextureType m_type;
    std::map<int, Maps> m_maps;
};

} // namespace sandtable::perimeter::m3d
