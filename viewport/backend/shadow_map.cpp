#include "viewport/backend/shadow_map.h"

#include <Qt3DRender/QCamera>
#include <Qt3DRender/QCameraSelector>
#include <Qt3DRender/QClearBuffers>
#include <Qt3DRender/QParameter>
#include <Qt3DRender/QRenderPassFilter>
#include <Qt3DRender/QRenderTarget>
#include <Qt3DRender/QRenderTargetSelector>
#include <Qt3DRender/QSubtreeEnabler>
#include <Qt3DRender/QTexture>

#include <cmath>

namespace sandtable::viewport {
namespace {

using namespace Qt3DRender;

QAbstractTexture* depthTexture(Qt3DCore::QNode* owner) {
    auto* texture = new QTexture2D(owner);
    texture->setFormat(QAbstractTexture::D24);
    texture->setMinificationFilter(QAbstractTexture::Linear);
    texture->setMagnificationFilter(QAbstractTexture::Linear);
    texture->setComparisonMode(QAbstractTexture::CompareRefToTexture);
    texture->setComparisonFunction(QAbstractTexture::CompareLessEqual);
    return texture;
}

} // namespace

ShadowMap::ShadowMap(QFrameGraphNode* parent, const QString& name, int pixels,
                     const std::function<QRenderPassFilter*(QFrameGraphNode*)>& addPass)
    : m_pixels(pixels), m_enabler(new QSubtreeEnabler(parent)), m_sun(new QCamera(parent)),
      m_map(depthTexture(parent)), m_sampler(new QParameter(name + "Map", m_map, parent)),
      m_matrix(new QParameter(name + "Matrix", QMatrix4x4(), parent)),
      m_texelSize(new QParameter(name + "Texel", 0.0F, parent)) {
    auto* selector = new QRenderTargetSelector(m_enabler);
    auto* output = new QRenderTargetOutput;
    output->setAttachmentPoint(QRenderTargetOutput::Depth);
    output->setTexture(m_map);
    auto* target = new QRenderTarget(selector);
    target->addOutput(output);
    selector->setTarget(target);

    auto* view = new QCameraSelector(selector);
    view->setCamera(m_sun);
    (new QClearBuffers(addPass(view)))->setBuffers(QClearBuffers::DepthBuffer);
}

void ShadowMap::bindTo(QRenderPassFilter& pass) {
    pass.addParameter(m_sampler);
    pass.addParameter(m_matrix);
    pass.addParameter(m_texelSize);
}

void ShadowMap::setArea(ShadowArea area, glm::vec3 towardsSun) {
    m_enabler->setEnabled(area.radius > 0);
    if (area.radius == 0) {
        m_texelSize->setValue(0.0F);
        return;
    }
    m_map->setSize(m_pixels, m_pixels);
    const QVector3D sun(towardsSun.x, towardsSun.y, towardsSun.z);
    QVector3D centre(area.centre.x, area.centre.y, area.centre.z);
    // The map grows in steps and moves by whole texels, so that shadows do not shimmer in a video.
    const float reach = std::exp2(std::ceil(2 * std::log2(area.radius)) / 2);
    const float texel = 2 * reach / static_cast<float>(m_pixels);
    const QVector3D across = QVector3D::crossProduct({0, 1, 0}, sun).normalized();
    const QVector3D up = QVector3D::crossProduct(sun, across);
    for (const QVector3D& axis : {across, up}) {
        centre -= axis * std::remainder(QVector3D::dotProduct(centre, axis), texel);
    }
    const float depth = 2 * reach + 100;
    m_sun->lens()->setOrthographicProjection(-reach, reach, -reach, reach, 0, 2 * depth);
    m_sun->setUpVector(up);
    m_sun->setPosition(centre + sun * depth);
    m_sun->setViewCenter(centre);

    QMatrix4x4 toMap;
    toMap.translate(0.5, 0.5, 0.5);
    toMap.scale(0.5);
    m_matrix->setValue(toMap * m_sun->projectionMatrix() * m_sun->viewMatrix());
    m_texelSize->setValue(texel);
}

} // namespace sandtable::viewport
