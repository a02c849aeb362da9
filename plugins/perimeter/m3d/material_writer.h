#pragma once

#include "plugins/perimeter/m3d/items.h"
#include "plugins/perimeter/m3d/scene_writer.h"

#include <map>

namespace sandtable::perimeter::m3d {

/// The contents of a model's texture files, by name. A texture for one race is named `RACE/NAME`.
using TextureFiles = std::map<QString, QByteArray>;

enum class TextureType { Tga, Png };

/// Resamples the image so that each side is a power of two, as the game demands, and at least 32.
QImage resizedToPowerOfTwo(const QImage& image);

/// Writes a model's materials and lights, and collects their textures.
class MaterialWriter {
public:
    /// `stem` is the prefix of the textures' names, so that no stock file of the game overrides
    /// them.
    MaterialWriter(const Model& model, QString stem, TextureType type)
        : m_model(model), m_stem(std::move(stem)), m_type(type) {}

    /// Makes one channel's block for each light, and for each of the model's materials in order. A
    /// model without materials gets a default one.
    Result<ChannelExtras> extrasFor(const ChannelPlan& plan);

    TextureFiles files;

private:
    /// The file names of a material's textures. A name is empty if the material has no such
    /// texture.
    struct Maps {
        QString diffuse;
        QString bump;
    };

    [[nodiscard]] QByteArray encode(const QImage& image) const;
    /// Adds a texture file and returns its name. If `mayShare` is set and an identical file exists,
    /// returns that file's name instead.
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
