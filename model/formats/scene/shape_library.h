#pragma once

#include "model/formats/resolved_material.h"

namespace sandtable {

/// A mesh that never bends, with its material. Surfaces that look alike share the pointer.
struct RigidSurface {
    Mesh mesh;
    std::shared_ptr<const ResolvedMaterial> material;
};

/// Geometry that an export writes once, however many things show it. It is in metres.
struct RigidShape {
    QString name;
    std::vector<RigidSurface> surfaces;
};

/// Gathers the rigid shapes of an export, each once. Its functions return indices in `all`.
class ShapeLibrary {
public:
    /// The meshes of one node, in the node's space.
    int ofNode(const Model& model, int node);

    /// A whole model at rest, with its lengths multiplied by `scale`.
    int ofModel(const BakedSkin& skin, float scale, const QString& name);

    /// The streak of a shot that has no model. Its head is at the origin, and it points along +Z.
    int ofTracer(float length, bool glows);

    [[nodiscard]] const std::vector<RigidShape>& all() const { return m_shapes; }

private:
    /// A model, or null for a tracer, with a node or a kind, and a scale or a length.
    using Key = std::tuple<const Model*, int, float>;

    int findOrAdd(const Key& key, const std::function<RigidShape()>& make);
    RigidSurface surfaceOf(const Model& model, Mesh mesh);

    std::vector<RigidShape> m_shapes;
    std::map<Key, int> m_numbers;
    /// By model, material, and whether the mesh lacks each set of UVs.
    std::map<std::tuple<const Model*, int, bool, bool>, std::shared_ptr<const ResolvedMaterial>>
        m_materials;
};

} // namespace sandtable
