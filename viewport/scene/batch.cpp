#include "viewport/scene/batch.h"

#include "viewport/scene/material.h"

#include <Qt3DCore/QAttribute>
#include <Qt3DCore/QBuffer>
#include <Qt3DCore/QEntity>
#include <Qt3DCore/QGeometry>
#include <Qt3DRender/QGeometryRenderer>
#include <Qt3DRender/QMaterial>
#include <Qt3DRender/QParameter>
#include <glm/vec3.hpp>

#include <array>

namespace sandtable {

using Qt3DCore::QAttribute;

Batch::Batch(Qt3DCore::QEntity* parent, const Shader& shader, const Inputs& instanceInputs)
    : m_entity(new Qt3DCore::QEntity(parent)), m_geometry(new Qt3DCore::QGeometry(m_entity)),
      m_renderer(new Qt3DRender::QGeometryRenderer(m_entity)),
      m_material(makeMaterial(shader, m_entity)) {
    m_renderer->setGeometry(m_geometry);
    m_entity->addComponent(m_renderer);
    m_entity->addComponent(m_material);
    if (!instanceInputs.empty()) {
        m_instances = addBuffer({}, instanceInputs, true);
        m_instances->setUsage(Qt3DCore::QBuffer::StreamDraw);
        m_entity->setEnabled(false);
    }
}

Batch::~Batch() {
    delete m_entity;
}

Qt3DCore::QBuffer* Batch::addBuffer(const QByteArray& data, const Inputs& inputs,
                                    bool perInstance) {
    auto* buffer = new Qt3DCore::QBuffer(m_geometry);
    buffer->setData(data);
    unsigned stride = 0;
    for (const Input& input : inputs) {
        stride += input.floats * sizeof(float);
    }
    unsigned offset = 0;
    for (const Input& input : inputs) {
        auto* attribute = new QAttribute(buffer, input.name, QAttribute::Float, input.floats,
                                         data.size() / stride, offset, stride);
        attribute->setDivisor(perInstance ? 1 : 0);
        m_geometry->addAttribute(attribute);
        offset += input.floats * sizeof(float);
    }
    return buffer;
}

void Batch::setMesh(const QByteArray& vertices, const Inputs& inputs,
                    std::span<const std::uint32_t> indices) {
    addBuffer(vertices, inputs, false);
    auto* buffer = new Qt3DCore::QBuffer(m_geometry);
    buffer->setData(bytesOf(indices));
    auto* attribute = new QAttribute(buffer, QAttribute::UnsignedInt, 1, indices.size());
    attribute->setAttributeType(QAttribute::IndexAttribute);
    m_geometry->addAttribute(attribute);
}

void Batch::setSquare() {
    const std::vector<glm::vec3> corners{{-1, -1, 0}, {1, -1, 0}, {1, 1, 0}, {-1, 1, 0}};
    constexpr std::array<std::uint32_t, 6> indices{0, 1, 2, 0, 2, 3};
    setMesh(corners, {{"vertexPosition", 3}}, indices);
}

void Batch::setInstances(const QByteArray& instances, int count) {
    m_entity->setEnabled(count > 0);
    if (count > 0) {
        m_instances->setData(instances);
        m_renderer->setInstanceCount(count);
    }
}

void Batch::addUniform(const char* name, const QVariant& value) {
    m_material->addParameter(new Qt3DRender::QParameter(name, value));
}

} // namespace sandtable
