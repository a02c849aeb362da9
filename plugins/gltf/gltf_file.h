#pragma once

#include "model/animation/pose.h"
#include "model/core/spool.h"
#include "plugins/gltf/material_writer.h"

#include <tiny_gltf.h>

#include <QIODevice>

namespace sandtable::gltf {

/// A glTF file under construction, with one scene and one buffer. Each `add` function that returns
/// an int returns the index of what it added.
class GltfFile {
public:
    /// The binary buffer is kept in the spool until `write`. The spool must be empty.
    explicit GltfFile(Spool& buffer);

    /// `target` is the kind of GPU buffer for vertex data, and 0 for other data.
    template <class T> int addAccessor(const std::vector<T>& values, int type, int target = 0) {
        return addAccessor(values.data(), values.size() * sizeof(T), values.size(), type,
                           componentType<T>(), target);
    }

    /// Adds an accessor, with bounds, for vertex positions or a morph target's offsets.
    int addPositions(const std::vector<glm::vec3>& positions);

    /// Adds the mesh's positions, normals, texture coordinates, colours and indices.
    tinygltf::Primitive addPrimitive(const Mesh& mesh);
    void addInfluences(tinygltf::Primitive& primitive, const std::vector<Influence>& influences);
    /// Adds a channel to the animation. `values` is an accessor with the output for each time.
    void addChannel(tinygltf::Animation& animation, int node, const char* property,
                    const std::vector<float>& times, int values,
                    Interpolation interpolation = Interpolation::Linear);
    int addMesh(const QString& name, std::vector<tinygltf::Primitive> primitives);
    /// Adds as many meshes as the primitives need, since Godot keeps only 256 of a mesh's.
    std::vector<int> addMeshes(const QString& name,
                               std::span<const tinygltf::Primitive> primitives);
    int addMaterial(const ResolvedMaterial& resolved) { return m_materials.add(resolved); }

    /// A node without a parent goes into the scene.
    int addNode(const QString& name, const Transform& transform, std::optional<int> parent);

    tinygltf::Node& node(int index) { return m_model.nodes[index]; }
    MaterialWriter& materials() { return m_materials; }
    tinygltf::Model& model() { return m_model; }

    /// Writes JSON if the path ends in .gltf, and binary otherwise. Either is self-contained.
    Status write(QIODevice& stream, const QString& path);

private:
    template <class T> static constexpr int componentType() {
        if constexpr (std::is_same_v<T, std::uint32_t>) {
            return TINYGLTF_COMPONENT_TYPE_UNSIGNED_INT;
        } else if constexpr (std::is_same_v<T, glm::u16vec4>) {
            return TINYGLTF_COMPONENT_TYPE_UNSIGNED_SHORT;
        } else {
            return TINYGLTF_COMPONENT_TYPE_FLOAT;
        }
    }

    int addView(const void* data, std::size_t bytes, int target);
    int addAccessor(const void* data, std::size_t bytes, std::size_t count, int type, int component,
                    int target);

    Spool& m_buffer;
    tinygltf::Model m_model;
    MaterialWriter m_materials;
};

/// Lists an extension among those that the file uses, and if need be among those that it requires.
void declareExtension(tinygltf::Model& model, const std::string& name, bool isRequired);

/// Appends an item and returns its index.
template <class T> int pushIndexed(std::vector<T>& list, T item) {
    list.push_back(std::move(item));
    return static_cast<int>(list.size()) - 1;
}

} // namespace sandtable::gltf
