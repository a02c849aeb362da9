#pragma once

#include "plugins/models/gltf/textures.h"

namespace sandtable::models::gltf {

/// Where a map's texture coordinates come from: a `TEXCOORD_n` attribute, and its transform.
struct UvSource {
    int set = 0;
    glm::mat3x2 transform{1};

    bool operator==(const UvSource&) const = default;
};

/// Adds the file's materials to the model in the order in which they are asked for, which numbers
/// those that have no name.
class MaterialReader {
public:
    explicit MaterialReader(const Asset& asset) : m_asset(asset), m_textures(asset) {}

    /// A material of the model, with the sources of the two UV sets of its meshes.
    struct Added {
        int material = 0;
        std::vector<UvSource> uvs{};
    };

    /// Returns one of the file's materials, or for -1 the default one.
    const Added& add(int index);

private:
    /// Adds a map's texture to the model, and its UV source to `uvs`.
    std::optional<int> addMap(int texture, int set, const tinygltf::ExtensionMap& extensions,
                              const QString& material, std::vector<UvSource>& uvs);
    Material read(const tinygltf::Material& from, std::vector<UvSource>& uvs);

    const Asset& m_asset;
    TextureReader m_textures;
    std::map<int, Added> m_added;
};

} // namespace sandtable::models::gltf
