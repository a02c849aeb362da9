#include "plugins/gltf/shape_writer.h"

#include "model/formats/transform_keys.h"

namespace sandtable::gltf {

void Instances::add(const Transform& transform, std::optional<UnitNumber> unit) {
    const glm::quat& rotation = transform.rotation;
    m_translations.push_back(transform.translation);
    m_rotations.emplace_back(rotation.x, rotation.y, rotation.z, rotation.w);
    m_scales.push_back(transform.scale);
    if (unit) {
        m_units.push_back(static_cast<float>(*unit));
    }
}

void Instances::write(GltfFile& file, const QString& name, std::span<const int> meshes,
                      bool isRequired) const {
    using tinygltf::Value;
    constexpr const char* extension = "EXT_mesh_gpu_instancing";
    const glm::vec3 origin = isRequired ? glm::vec3(0) : m_translations.front();
    std::vector<glm::vec3> offsets = m_translations;
    std::ranges::for_each(offsets, [&](glm::vec3& offset) { offset -= origin; });
    Value::Object attributes{{"TRANSLATION", Value(file.addAccessor(offsets, TINYGLTF_TYPE_VEC3))},
                             {"ROTATION", Value(file.addAccessor(m_rotations, TINYGLTF_TYPE_VEC4))},
                             {"SCALE", Value(file.addAccessor(m_scales, TINYGLTF_TYPE_VEC3))}};
    if (!m_units.empty()) {
        attributes["_UNIT"] = Value(file.addAccessor(m_units, TINYGLTF_TYPE_SCALAR));
    }
    for (const int mesh : meshes) {
        tinygltf::Node& node = file.node(file.addNode(name, {origin}, std::nullopt));
        node.mesh = mesh;
        node.extensions[extension] = Value(Value::Object{{"attributes", Value(attributes)}});
        declareExtension(file.model(), extension, isRequired);
    }
}

const std::vector<int>& ShapeWriter::meshesOf(const RigidShape& shape) {
    const auto [entry, isNew] = m_meshes.try_emplace(&shape);
    if (isNew) {
        std::vector<tinygltf::Primitive> primitives;
        for (const RigidSurface& surface : shape.surfaces) {
            const auto [material, isNewMaterial] = m_materials.try_emplace(surface.material.get());
            if (isNewMaterial) {
                material->second = m_file.addMaterial(*surface.material);
            }
            primitives.emplace_back(m_file.addPrimitive(surface.mesh)).material = material->second;
        }
        entry->second = m_file.addMeshes(shape.name, primitives);
    }
    return entry->second;
}

int ShapeWriter::addNode(const QString& name, const RigidShape& shape, const Transform& transform,
                         std::optional<int> parent) {
    const int node = m_file.addNode(name, invertible(transform), parent);
    for (const int mesh : meshesOf(shape)) {
        const int holder = m_file.node(node).mesh < 0
                               ? node
                               : m_file.addNode(name + ' ' + QString::number(mesh), {}, node);
        m_file.node(holder).mesh = mesh;
    }
    return node;
}

} // namespace sandtable::gltf
