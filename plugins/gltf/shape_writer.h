#pragma once

#include "model/formats/scene/shape_library.h"
#include "plugins/gltf/gltf_file.h"

namespace sandtable::gltf {

/// The per-instance attributes of `EXT_mesh_gpu_instancing`.
class Instances {
public:
    /// Without a unit, the instances get no `_UNIT` attribute.
    void add(const Transform& transform, std::optional<UnitNumber> unit = {});

    /// Adds a node for each mesh. A reader that lacks the extension shows the mesh once, at the
    /// first instance's position, unless the extension is required.
    void write(GltfFile& file, const QString& name, std::span<const int> meshes,
               bool isRequired) const;

private:
    std::vector<glm::vec3> m_translations;
    std::vector<glm::vec4> m_rotations;
    std::vector<glm::vec3> m_scales;
    std::vector<float> m_units;
};

/// Writes each rigid shape and each of their materials once, when it is first shown.
class ShapeWriter {
public:
    explicit ShapeWriter(GltfFile& file) : m_file(file) {}

    /// The shape must outlive this object.
    const std::vector<int>& meshesOf(const RigidShape& shape);

    /// Adds a node that shows the shape, and returns it.
    int addNode(const QString& name, const RigidShape& shape, const Transform& transform,
                std::optional<int> parent);

private:
    GltfFile& m_file;
    std::map<const RigidShape*, std::vector<int>> m_meshes;
    std::map<const ResolvedMaterial*, int> m_materials;
};

} // namespace sandtable::gltf
