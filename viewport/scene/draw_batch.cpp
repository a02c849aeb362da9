#include "viewport/scene/draw_batch.h"

#include <Qt3DCore/QAttribute>
#include <Qt3DCore/QBuffer>
#include <Qt3DCore/QEntity>
#include <Qt3DCore/QGeometry>
#include <Qt3DRender/QGeometryRenderer>
#include <Qt3DRender/QMaterial>

namespace sandtable::viewport {
namespace {

using Qt3DCore::QAttribute;
using Qt3DCore::QGeometry;

Qt3DCore::QBuffer* addBuffer(QGeometry* geometry, const QByteArray& data) {
    auto* buffer = new Qt3DCore::QBuffer(geometry);
    buffer->setData(data);
    return buffer;
}

/// `divisor` is 0 for vertices and 1 for instances.
void addInputs(QGeometry* geometry, Qt3DCore::QBuffer* buffer, const Inputs& inputs, uint divisor) {
    unsigned stride = 0;
    for (const Input& input : inputs) {
        stride += input.floats * sizeof(float);
    }
    unsigned offset = 0;
    for (const Input& input : inputs) {
        auto* attribute = new QAttribute(buffer, input.name, QAttribute::Float, input.floats,
                                         buffer->data().size() / stride, offset, stride);
        attribute->setDivisor(divisor);
        geometry->addAttribute(attribute);
        offset += input.floats * sizeof(float);
    }
}

} // namespace

Triangles Triangles::square() {
    return {bytesOf<float>({-1, -1, 0, 1, -1, 0, 1, 1, 0, -1, 1, 0}),
            {{"vertexPosition", 3}},
            {0, 1, 2, 0, 2, 3}};
}

DrawBatch::DrawBatch(Qt3DCore::QEntity* parent, const Shader& shader, const Triangles& triangles,
                     const Inputs& instanceInputs)
    : m_entity(new Qt3DCore::QEntity), m_renderer(new Qt3DRender::QGeometryRenderer) {
    auto* geometry = new QGeometry;
    m_vertices = addBuffer(geometry, triangles.vertices);
    addInputs(geometry, m_vertices, triangles.inputs, 0);
    if (triangles.primitive == Triangles::Primitive::Points) {
        m_renderer->setPrimitiveType(Qt3DRender::QGeometryRenderer::Points);
        m_entity->setEnabled(false);
    } else {
        auto* indices = new QAttribute(addBuffer(geometry, bytesOf(triangles.indices)),
                                       QAttribute::UnsignedInt, 1, triangles.indices.size());
        indices->setAttributeType(QAttribute::IndexAttribute);
        geometry->addAttribute(indices);
    }
    if (!instanceInputs.empty()) {
        m_instances = addBuffer(geometry, {});
        m_instances->setUsage(Qt3DCore::QBuffer::StreamDraw);
        addInputs(geometry, m_instances, instanceInputs, 1);
        m_entity->setEnabled(false);
    }
    if (triangles.primitive == Triangles::Primitive::Lines) {
        m_renderer->setPrimitiveType(Qt3DRender::QGeometryRenderer::Lines);
    }
    m_renderer->setGeometry(geometry);
    m_entity->addComponent(m_renderer);
    m_entity->addComponent(makeMaterial(shader));
    m_entity->setParent(parent); // Last: a running engine misses parts that are added piecemeal.
}

DrawBatch::~DrawBatch() {
    delete m_entity;
}

void DrawBatch::setVertices(const QByteArray& vertices) {
    m_vertices->setData(vertices);
}

void DrawBatch::setPoints(const QByteArray& points, int count) {
    m_entity->setEnabled(count > 0);
    if (count > 0) {
        m_vertices->setData(points);
        m_renderer->setVertexCount(count);
    }
}

void DrawBatch::setInstances(const QByteArray& instances, int count) {
    m_entity->setEnabled(count > 0);
    if (count > 0) {
        m_instances->setData(instances);
        m_renderer->setInstanceCount(count);
    }
}

} // namespace sandtable::viewport
