#pragma once

#include "viewport/scene/material.h"

#include <QByteArray>
#include <span>
#include <vector>

namespace Qt3DCore {
class QBuffer;
class QEntity;
} // namespace Qt3DCore

namespace Qt3DRender {
class QGeometryRenderer;
}

namespace sandtable::viewport {

/// One member of a struct of floats, by its name in the shader.
struct Input {
    const char* name;
    unsigned floats;
};
using Inputs = std::vector<Input>;

template <class T> QByteArray bytesOf(const std::vector<T>& values) {
    return {reinterpret_cast<const char*>(values.data()),
            static_cast<qsizetype>(std::span(values).size_bytes())};
}

struct Triangles {
    /// From (-1, -1) to (1, 1).
    static Triangles square();

    QByteArray vertices;
    /// The first is `vertexPosition`, of three floats, from which Qt3D insists on computing bounds.
    Inputs inputs;
    std::vector<std::uint32_t> indices;
    /// The indices of lines go in pairs. Points have none, and their shader gives their size.
    enum class Primitive { Triangles, Lines, Points } primitive = Primitive::Triangles;
};

/// Triangles that are drawn in one call: once, or once for each instance if it has instance inputs.
/// It leaves the scene when destroyed, and must not outlive its parent.
class DrawBatch {
public:
    DrawBatch(Qt3DCore::QEntity* parent, const Shader& shader, const Triangles& triangles,
              const Inputs& instanceInputs = {});
    ~DrawBatch();
    Q_DISABLE_COPY_MOVE(DrawBatch)

    /// As many as it was made with.
    void setVertices(const QByteArray& vertices);

    template <class Point> void setPoints(const std::vector<Point>& points) {
        setPoints(bytesOf(points), static_cast<int>(points.size()));
    }

    template <class Instance> void setInstances(const std::vector<Instance>& instances) {
        setInstances(bytesOf(instances), static_cast<int>(instances.size()));
    }

private:
    void setPoints(const QByteArray& points, int count);
    void setInstances(const QByteArray& instances, int count);

    Qt3DCore::QEntity* m_entity;
    Qt3DRender::QGeometryRenderer* m_renderer;
    Qt3DCore::QBuffer* m_vertices = nullptr;
    Qt3DCore::QBuffer* m_instances = nullptr;
};

} // namespace sandtable::viewport
