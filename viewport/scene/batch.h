#pragma once

#include <QByteArray>
#include <QStringList>
#include <QVariant>
#include <span>
#include <vector>

namespace Qt3DCore {
class QBuffer;
class QEntity;
class QGeometry;
} // namespace Qt3DCore

namespace Qt3DRender {
class QGeometryRenderer;
class QMaterial;
} // namespace Qt3DRender

namespace sandtable {

/// The stages of a picture, in the order in which they are drawn.
enum class Pass {
    Solid,
    Sky,     ///< Behind everything, so that it costs nothing where it is hidden.
    Marks,   ///< Blended onto the ground.
    Strokes, ///< Blended over that.
    Resolve, ///< Shrinks an oversized picture onto the window.
};

/// The name of the filter key that gives a material's pass.
constexpr const char* passKey = "pass";

struct Shader {
    QString name; ///< Of the .vert and .frag files in the resources.
    Pass pass = Pass::Solid;
    QStringList defines{};
};

/// One member of a struct of floats, by its name in the shader. A vertex starts with
/// `vertexPosition`, of three floats, from which Qt3D insists on computing bounds.
struct Input {
    const char* name;
    unsigned floats;
};
using Inputs = std::vector<Input>;

/// Triangles that are drawn in one call: once, or once for each instance if it has instance inputs.
/// It leaves the scene when destroyed, and must not outlive its parent.
class Batch {
public:
    Batch(Qt3DCore::QEntity* parent, const Shader& shader, const Inputs& instanceInputs = {});
    ~Batch();
    Q_DISABLE_COPY_MOVE(Batch)

    /// Call one of these two, once.
    template <class Vertex>
    void setMesh(const std::vector<Vertex>& vertices, const Inputs& inputs,
                 std::span<const std::uint32_t> indices) {
        setMesh(bytesOf(std::span(vertices)), inputs, indices);
    }
    /// A square from (-1, -1) to (1, 1).
    void setSquare();

    template <class Instance> void setInstances(const std::vector<Instance>& instances) {
        setInstances(bytesOf(std::span(instances)), static_cast<int>(instances.size()));
    }

    /// A texture becomes the batch's own unless it has a parent.
    void addUniform(const char* name, const QVariant& value);

private:
    template <class T> static QByteArray bytesOf(std::span<const T> values) {
        return {reinterpret_cast<const char*>(values.data()),
                static_cast<qsizetype>(values.size_bytes())};
    }

    void setMesh(const QByteArray& vertices, const Inputs& inputs,
                 std::span<const std::uint32_t> indices);
    void setInstances(const QByteArray& instances, int count);
    Qt3DCore::QBuffer* addBuffer(const QByteArray& data, const Inputs& inputs, bool perInstance);

    Qt3DCore::QEntity* m_entity;
    Qt3DCore::QGeometry* m_geometry;
    Qt3DRender::QGeometryRenderer* m_renderer;
    Qt3DRender::QMaterial* m_material;
    Qt3DCore::QBuffer* m_instances = nullptr;
};

} // namespace sandtable
