#include "viewport/scene/shadow_map.h"

#include <Qt3DRender/QCamera>
#include <Qt3DRender/QCameraSelector>
#include <Qt3DRender/QClearBuffers>
#include <Qt3DRender/QParameter>
#include <Qt3DRender/QRenderPassFilter>
#include <Qt3DRender/QRenderTarget>
#include <Qt3DRender/QRenderTargetSelector>
#include <Qt3DRender/QTexture>
#include <Qt3DRender/QViewport>

namespace sandtable::viewport {
namespace {

using namespace Qt3DRender;

constexpr int side = 4096;

/// As the shaders have it.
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
                     const std::function<QRenderPassFilter*(QFrameGraphNode*)>& solidPass)
    : m_sun(new QCamera(parent)), m_map(depthTexture(parent, side)),
      m_matrix(new QParameter("sunMatrix", QMatrix4x4(), parent)),
      m_texel(new QParameter("sunTexel", 0.0F, parent)) {
    auto* selector = new QRenderTargetSelector(parent);
    auto* output = new QRenderTargetOutput;
    output->setAttachmentPoint(QRenderTargetOutput::Depth);
    output->setTexture(m_map);
    auto* target = new QRenderTarget(selector);
    target->addOutput(output);
    selector->setTarget(target);

    auto* view = new QCameraSelector(selector);
    view->setCamera(m_sun);
    QRenderPassFilter* pass = solidPass(view);
    // A texture must not be read while it is drawn to.
    pass->addParameter(new QParameter("sunMap", depthTexture(pass, 1)));
    pass->addParameter(new QParameter("sunTexel", 0.0F));
    (new QClearBuffers(pass))->setBuffers(QClearBuffers::DepthBuffer);
}

void ShadowMap::lightUp(QRenderPassFilter& pass) {
    pass.addParameter(new QParameter("sunMap", m_map));
    pass.addParameter(m_matrix);
    pass.addParameter(m_texel);
}

void ShadowMap::follow(const OrbitCamera& camera, float terrainSize) {
    // It grows in steps and moves by whole texels, so that edges do not crawl in a film.
    const float wanted = std::clamp(1.8F * camera.distance, 10.0F, std::max(10.0F, terrainSize));
    const float reach = std::exp2(std::ceil(2 * std::log2(wanted)) / 2);
    const float texel = 2 * reach / side;
    const QVector3D across = QVector3D::crossProduct({0, 1, 0}, towardsSun).normalized();
    const QVector3D up = QVector3D::crossProduct(towardsSun, across);
    QVector3D centre(camera.focus.x, camera.focus.y, camera.focus.z);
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
    m_texel->setValue(texel);
}

} // namespace sandtable::viewport
