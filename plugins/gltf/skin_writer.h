#pragma once

#include "model/animation/baked_skin.h"
#include "plugins/gltf/deformation.h"
#include "plugins/gltf/gltf_file.h"

#include <map>

namespace sandtable::gltf {

/// Writes a baked skin's geometry and textures once, and then a skeleton for each unit
/// that uses it. glTF ignores the transform of a skinned node, so instances cannot share a
/// skeleton.
class SkinWriter {
public:
    SkinWriter(GltfFile& file, const BakedSkin& bakedSkin);

    /// Returns the meshes of one look, writing them on the first request. `tint` is sRGB, and is
    /// rounded so that an army needs only a few materials.
    const std::vector<int>& meshesFor(const Side& side, KitOptions outfit, glm::vec3 tint);

    /// The glTF nodes of one instance.
    struct Instance {
        std::vector<int> joints; ///< One for each of `nodesInUse`.
        std::vector<int> skins;  ///< The nodes that have the skinned meshes.
    };

    /// Adds a skeleton in that pose, and the meshes, under `root`. The nodes' names get the prefix,
    /// because some importers tell nodes apart by name alone.
    Instance addInstance(int root, const QString& prefix, std::span<const int> meshes,
                         const Pose& pose);

    /// The model's nodes that are bones or ancestors of one, parents first.
    [[nodiscard]] const std::vector<int>& nodesInUse() const { return m_nodesInUse; }
    [[nodiscard]] const Pose& rest() const { return m_rest; }
    [[nodiscard]] const Deformation& deformation() const { return m_deformation; }

private:
    /// A team's name, and a tint as a packed colour.
    using Colors = std::pair<QString, QRgb>;

    void addPrimitives();
    int materialFor(const Mesh& mesh, const Side& side, const Colors& colors);

    GltfFile& m_file;
    const BakedSkin& m_bakedSkin;
    Pose m_rest;
    Deformation m_deformation;
    std::vector<int> m_nodesInUse;
    std::vector<tinygltf::Primitive> m_primitives;

    int m_inverseBinds = 0;
    std::map<std::pair<Colors, KitOptions>, std::vector<int>> m_meshes;
    // These two are also keyed by the model's material, and by whether the mesh lacks UVs.
    std::map<std::tuple<QString, int, bool>, ResolvedMaterial> m_dyedMaterials;
    std::map<std::tuple<Colors, int, bool>, int> m_materials;
};

} // namespace sandtable::gltf
