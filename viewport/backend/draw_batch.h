#pragma once

#include "viewport/backend/geometry.h"
#include "viewport/backend/scene_node.h"
#include "viewport/backend/shader.h"

#include <QByteArray>
#include <vector>

namespace Qt3DCore {
class QBuffer;
class QEntity;
class QTransform;
} // namespace Qt3DCore

namespace Qt3DRender {
class QGeometryRenderer;
class QMaterial;
} // namespace Qt3DRender

namespace sandtable::viewport {

/// One draw call: a geometry and the shader that draws it. A batch leaves the scene when it is
/// destroyed, and must not outlive its parent node.
class DrawBatch {
public:
    /// A batch with an `instanceLayout` is drawn once for each instance. Instanced batches and
    /// batches of points show nothing until their instances or points are set.
    DrawBatch(SceneNode parent, const Shader& shader, const Geometry& geometry,
              const VertexLayout& instanceLayout = {});
    ~DrawBatch();
    Q_DISABLE_COPY_MOVE(DrawBatch)

    /// Replaces the vertices. There must be as many as the batch was made with.
    void setVertices(const QByteArray& vertices);

    /// Replaces the vertices and the indices. There may be any number, or none.
    void setMesh(const QByteArray& vertices, const std::vector<std::uint32_t>& indices);

    /// Changes one of the uniforms that the shader was given. It must not be a texture.
    void setUniform(const QString& name, const UniformValue& value);

    /// Sets the point by whose distance the batch is sorted in the transparent pass.
    void setSortingPoint(glm::vec3 point);

    /// Replaces the vertices of a batch of points. There may be any number.
    template <class Point> void setPoints(const std::vector<Point>& points) {
        setPoints(bytesOf(points), static_cast<int>(points.size()));
    }

    /// Replaces the instances. `Instance` must match the batch's instance layout.
    template <class Instance> void setInstances(const std::vector<Instance>& instances) {
        setInstances(bytesOf(instances), static_cast<int>(instances.size()));
    }

private:
    void setPoints(const QByteArray& points, int count);
    void setInstances(const QByteArray& instances, int count);

    Qt3DCore::QEntity* m_entity;
    Qt3DRender::QGeometryRenderer* m_renderer;
    Qt3DRender::QMaterial* m_material;
    Qt3DCore::QTransform* m_sortingPlace =
        nullptr; ///< Only in the transparent pass. No shader reads it.
    Qt3DCore::QBuffer* m_vertices = nullptr;
    Qt3DCore::QBuffer* m_instances = nullptr;
};

} // namespace sandtable::viewport
