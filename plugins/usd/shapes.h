#pragma once

#include "plugins/usd/usda.h"

namespace sandtable::usd {

/// The material binding and vertex colours of a mesh.
struct MeshMaterial {
    QByteArray binding;
    QByteArray colors{}; ///< The name of the shape that has the vertex colours, if any.
};

/// Returns a mesh prim that references one of the shapes.
inline QByteArray meshPrim(std::size_t number, const QByteArray& shape,
                           const MeshMaterial& material) {
    return "def Mesh \"mesh" + QByteArray::number(qulonglong{number}) +
           "\" (\nprepend apiSchemas = [\"MaterialBindingAPI\"]\nreferences = [</Battle/Shapes/" +
           shape +
           (material.colors.isEmpty() ? QByteArray() : ">, </Battle/Shapes/" + material.colors) +
           ">]\n) {\n" + material.binding + "}\n";
}

/// Writes the meshes under /Battle/Shapes, which other prims reference. The stream must be within
/// that scope.
class Shapes {
public:
    explicit Shapes(QIODevice& stream) : m_stream(stream) {}

    /// Writes a mesh that may reference the shape `base`, and returns its name.
    QByteArray add(const QByteArray& attributes, const QByteArray& base = {}) {
        QByteArray name = "shape" + QByteArray::number(m_count++);
        m_stream.write("def Mesh \"" + name + '"' +
                       (base.isEmpty() ? "" : " (references = </Battle/Shapes/" + base + ">)") +
                       " {\n" + attributes + "}\n");
        return name;
    }

private:
    QIODevice& m_stream;
    int m_count = 0;
};

} // namespace sandtable::usd
