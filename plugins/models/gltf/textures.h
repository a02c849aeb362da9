#pragma once

#include "plugins/models/gltf/asset.h"

namespace sandtable::models::gltf {

/// Adds the file's textures to the model as materials ask for them. Each image is read once.
class TextureReader {
public:
    explicit TextureReader(const Asset& asset) : m_asset(asset) {}

    /// Returns the index in `Model::textures` of one of the file's textures.
    std::optional<int> add(int index, bool usesSecondUvs);

    /// Numbers a texture's image if it is embedded and has no number yet. Projects know such an
    /// image by that number.
    void numberImageOf(int texture);

private:
    /// An image of the file. It has either pixels, or a compressed KTX2 file, or a warning.
    struct Image {
        Texture texture;
        std::optional<Diagnostic> warning{};
    };

    /// Returns the name of an embedded image, such as "*0", or else the image's URI.
    QString referenceOf(int image);
    const Image& imageAt(int index);

    const Asset& m_asset;
    std::map<int, Image> m_images;
    std::map<std::pair<int, bool>, int> m_added;
    std::map<int, int> m_embeddedNumbers; ///< By image.
};

} // namespace sandtable::models::gltf
