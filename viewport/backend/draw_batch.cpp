#include "viewport/backend/draw_batch.h"

#include "viewport/backend/material.h"

#include <Qt3DCore/QAttribute>
#include <Qt3DCore/QBuffer>
#include <Qt3DCore/QEntity>
#include <Qt3DCore/QGeometry>
#include <Qt3DCore/QTransform>
#include <Qt3DRender/QGeometryRenderer>
#include <Qt3DRender/QMaterial>
#include <Qt3DRender/QParameter>

namespace sandtable::viewport {
namespace {

using Qt3DCore::QAttribute;
using Qt3DCore::QGeometry;

Qt3DCore::QBuffer* addBuffer(QGeometry* qtGeometry, const QByteArray& data) {
    auto* buffer = new Qt3DCore::QBuffer(qtGeometry);
    buffer->setData(data);
    return buffer;
}

/// Describes the buffer's layout to Qt3D. `divisor` is 0 for vertices and 1 for instances.
void addAttributes(QGeometry* qtGeometry, Qt3DCore::QBuffer* buffer, const VertexLayout& layout,
                   uint divisor) {
    unsigned stride = 0;
    for (const VertexAttribute& input : layout) {
        stride += input.floats * sizeof(float);
    }
    unsigned offset = 0;
    for (const VertexAttribute& input : layout) {
        auto* attribute = new QAttribute(buffer, input.name, QAttribute::Float, input.floats,
                                         buffer->data().size() / stride, offset, stride);
        attribute->setDivisor(divisor);
        qtGeometry->addAttribute(attribute);
        offset += input.floats * sizeof(float);
    }
}

} // namespace

DrawBatch::DrawBatch(SceneNode parent, const Shader& shader, const Geometry& geometry,
                     const VertexLayout& instanceLayout)
    : m_entity(new Qt3DCore::QEntity), m_renderer(new Qt3DRender::QGeometryRenderer),
      m_material(makeMaterial(shader)) {
    auto* qtGeometry = new QGeometry;
    m_vertices = addBuffer(qtGeometry, geometry.vertices);
    addAttributes(qtGeometry, m_vertices, geometry.layout, 0);
    if (geometry.primitive == Primitive::Points) {
        m_renderer->setPrimitiveType(Qt3DRender::QGeometryRenderer::Points);
        m_entity->setEnabled(false);
    } else {
        auto* indices = new QAttribute(addBuffer(qtGeometry, bytesOf(geometry.indices)),
                                       QAttribute::UnsignedInt, 1, geometry.indices.size());
        indices->setAttributeType(QAttribute::IndexAttribute);
        qtGeometry->addAttribute(indices);
    }
    if (!instanceLayout.empty()) {
        m_instances = addBuffer(qtGeometry, {});
        m_instances->setUsage(Qt3DCore::QBuffer::StreamDraw);
        addAttributes(qtGeometry, m_instances, instanceLayout, 1);
        m_entity->setEnabled(false);
    }
    if (geometry.primitive == Primitive::Lines) {
        m_renderer->setPrimitiveType(Qt3DRender::QGeometryRenderer::Lines);
    }
    m_renderer->setGeometry(qtGeometry);
    m_entity->addComponent(m_renderer);
    m_entity->addComponent(m_material);
    if (shader.pass == Pass::Transparent) {
        m_sortingPlace = new Qt3DCore::QTransform;
        m_entity->addComponent(m_sortingPlace);
    }
    // The entity joins the scene last, since a running engine misses parts added to it afterwards.
    m_entity->setParent(parent.m_entity);
}

DrawBatch::~DrawBatch() {
    delete m_entity;
}

void DrawBatch::setVertices(const QByteArray& vertices) {
    m_vertices->setData(vertices);
}

void DrawBatch::setMesh(const QByteArray& vertices, const std::vector<std::uint32_t>& indices) {
    m_entity->setEnabled(!indices.empty());
    if (indices.empty()) {
        return;
    }
    m_vertices->setData(vertices);
    for (QAttribute* attribute : m_renderer->geometry()->attributes()) {
        if (attribute->attributeType() == QAttribute::IndexAttribute) {
            attribute->buffer()->setData(bytesOf(indices));
            attribute->setCount(indices.size());
        } else {
            attribute->setCount(vertices.size() / attribute->byteStride());
        }
    }
}

void DrawBatch::setUniform(const QString& name, const UniformValue& value) {
    for (Qt3DRender::QParameter* parameter : m_material->parameters()) {
        if (parameter->name() == name) {
            parameter->setValue(parameterValueOf(value));
        }
    }
}

void DrawBatch::setSortingPoint(glm::vec3 point) {
    constexpr float vanishing =
        1e-6F; // Qt3D sorts by the middle of the geometry, which this shrinks onto the point.
    if (m_sortingPlace) {
        m_sortingPlace->setScale(vanishing);
        m_sortingPlace->setTranslation({point.x, point.y, point.z});
    }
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
