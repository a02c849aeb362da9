#pragma once

#include "model/animation/baked_skin.h"
#include "plugins/gltf/deformation.h"
#include "plugins/gltf/gltf_file.h"

#include <map>

namespace sandtable::gltf {

/// Writes a baked skin's geometry and textures once, and then a skeleton for each unit or building
/// that uses it. glTF ignores the transform of a skinned node, so instances cannot share a
/// skeleton.
class SkinWriter {
public:
    SkinWriter(GltfFile& file, const BakedSkin& bakedSkin);

    /// Returns the mesh in a team's colour, writing it on the first request.
    int meshFor(const QString& team, glm::vec3 teamColor, KitOptions outfit);

    /// The glTF nodes of one instance.
    struct Instance {
        std::vector<int> joints; ///< One for each of `nodesInUse`.
        int skin = -1;           ///< The node that has the skinned mesh.
    };

    /// Adds a skeleton in that pose, and the mesh, under `root`. The nodes' names get the prefix,
    /// because some importers tell nodes apart by name alone.
    Instance addInstance(int root, const QString& prefix, int mesh, const Pose& pose);

    /// The model's nodes that are bones or ancestors of one, parents first.
    [[nodiscard]] const std::vector<int>& nodesInUse() const { return m_nodesInUse; }
    [[nodiscard]] const Pose& rest() const { return m_rest; }
    [[nodiscard]] const Deformation& deformation() const { return m_deformation; }

private:
    void addPrimitives();

    GltfFile& m_file;
    const BakedSkin& m_bakedSkin;
    Pose m_rest;
    Deformation m_deformation;
    std::vector<int> m_nodesInUse;
    std::vector<tinygltf::Primitive> m_primitives;

    int m_inverseBinds = 0;
    std::map<std::pair<QString, KitOptions>, int> m_meshOfTeam;
    /// glTF material indices, by the team, the model's material and whether the mesh lacks UVs.
    std::map<std::tuple<QString, int, bool>, int> m_materials;
};

} // namespace sandtable::gltf
