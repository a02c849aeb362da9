#include "viewport/backend/shadow_map.h"

#include <Qt3DRender/QCamera>
#include <Qt3DRender/QCameraSelector>
#include <Qt3DRender/QClearBuffers>
#include <Qt3DRender/QParameter>
#include <Qt3DRender/QRenderPassFilter>
#include <Qt3DRender/QRenderTarget>
#include <Qt3DRender/QRenderTargetSelector>
#include <Qt3DRender/QTexture>

#include <cmath>

namespace sandtable::viewport {
namespace {

using namespace Qt3DRender;

constexpr int shadowMapPixels = 4096;

/// The direction of the sun. It must match `towardsSun` in common.glsl.
const QVector3D towardsSun = QVector3D(-0.55F, 0.72F, 0.42F).normalized();

QAbstractTexture* depthTexture(Qt3DCore::QNode* owner, int pixels) {
    auto* texture = new QTexture2D(owner);
    texture->setFormat(QAbstractTexture::D24);
    texture->setSize(pixels, pixels);
    texture->setMinificationFilter(QAbstractTexture::Linear);
    texture->setMagnificationFilter(QAbstractTexture::Linear);
    texture->setComparisonMode(QAbstractTexture::CompareRefToTexture);
    texture->setComparisonFunction(QAbstractTexture::CompareLessEqual);
    return texture;
}

} // namespace

ShadowMap::ShadowMap(QFrameGraphNode* parent,
                     const std::function<QRenderPassFilter*(QFrameGraphNode*)>& addOpaquePass)
    : m_sun(new QCamera(parent)), m_map(depthTexture(parent, shadowMapPixels)),
      m_matrix(new QParameter("sunMatrix", QMatrix4x4(), parent)),
      m_texelSize(new QParameter("sunTexel", 0.0F, parent)) {
    auto* selector = new QRenderTargetSelector(parent);
    auto* output = new QRenderTargetOutput;
    output->setAttachmentPoint(QRenderTargetOutput::Depth);
    output->setTexture(m_map);
    auto* target = new QRenderTarget(selector);
    target->addOutput(output);
    selector->setTarget(target);

    auto* view = new QCameraSelector(selector);
    view->setCamera(m_sun);
    QRenderPassFilter* pass = addOpaquePass(view);
    // A texture must not be read while it is drawn to, so this pass gets a placeholder for the map.
    pass->addParameter(new QParameter("sunMap", depthTexture(pass, 1)));
    pass->addParameter(new QParameter("sunTexel", 0.0F));
    (new QClearBuffers(pass))->setBuffers(QClearBuffers::DepthBuffer);
}

void ShadowMap::bindTo(QRenderPassFilter& pass) {
    pass.addParameter(new QParameter("sunMap", m_map));
    pass.addParameter(m_matrix);
    pass.addParameter(m_texelSize);
}

void ShadowMap::setArea(QVector3D centre, float radius) {
    // The map grows in steps and moves by whole texels, so that shadows do not shimmer in a video.
    const float reach = std::exp2(std::ceil(2 * std::log2(radius)) / 2);
    const float texel = 2 * reach / shadowMapPixels;
    const QVector3D across = QVector3D::crossProduct({0, 1, 0}, towardsSun).normalized();
    const QVector3D up = QVector3D::crossProduct(towardsSun, across);
    for (const QVector3D& axis : {across, up}) {
        centre -= axis * std::remainder(QVector3D::dotProduct(centre, axis), texel);
    }
    const float depth = 2 * reach + 100;
    m_sun->lens()->setOrthographicProjection(-reach, reach, -reach, reach, 0, 2 * depth);
    m_sun->setUpVector(up);
    m_sun->setPosition(centre + towardsSun * depth);
    m_sun->setViewCenter(centre);

    QMatrix4x4 toMap;
    toMap.translate(0.5, 0.5, 0.5);
    toMap.scale(0.5);
    m_matrix->setValue(toMap * m_sun->projectionMatrix() * m_sun->viewMatrix());
    m_texelSize->setValue(texel);
}

} // namespace sandtable::viewport
