#pragma once

#include "model/formats/resolved_material.h"

#include <tiny_gltf.h>

namespace sandtable::gltf {

/// Adds materials to a glTF file, with each image, sampler and texture only once.
class MaterialWriter {
public:
    /// Stores bytes in the file's buffer, and returns the index of their buffer view.
    using AddView = std::function<int(const QByteArray& bytes)>;
    /// Stores a texture's KTX2 file beside the glTF file, and returns its URI.
    using AddSideFile = std::function<QString(const Texture& texture)>;

    MaterialWriter(tinygltf::Model& model, AddView addView)
        : m_model(model), m_addView(std::move(addView)) {}

    /// Makes a KTX2 texture without a fallback a plain image in its own file, as Russian Railway
    /// Simulator reads it. It is otherwise embedded, under `KHR_texture_basisu`.
    void keepKtx2Beside(AddSideFile addSideFile) { m_addSideFile = std::move(addSideFile); }

    int add(const ResolvedMaterial& resolved);

private:
    /// Returns -1 for a texture that has no image.
    int addTexture(const Texture& texture);
    int addPng(const QImage& image);
    int addKtx2(const Texture& texture, bool isBeside);
    int addSampler(Sampler sampler);
    void extend(tinygltf::ExtensionMap& extensions, const std::string& name,
                tinygltf::Value::Object content);

    tinygltf::Model& m_model;
    AddView m_addView;
    AddSideFile m_addSideFile;
    std::map<qint64, int> m_pngs; ///< Image indices, by QImage::cacheKey.
    std::map<std::pair<QByteArray, bool>, int> m_ktx2s;
    std::map<Sampler, int> m_samplers;
    std::map<std::tuple<qint64, QByteArray, Sampler>, int> m_textures;
};

} // namespace sandtable::gltf
