#include "viewport/backend/frame_graph.h"

#include "viewport/backend/material.h"

#include <Qt3DRender/QCamera>
#include <Qt3DRender/QCameraSelector>
#include <Qt3DRender/QClearBuffers>
#include <Qt3DRender/QNoDraw>
#include <Qt3DRender/QRenderCapture>
#include <Qt3DRender/QRenderPassFilter>
#include <Qt3DRender/QRenderSettings>
#include <Qt3DRender/QRenderSurfaceSelector>
#include <Qt3DRender/QRenderTarget>
#include <Qt3DRender/QRenderTargetOutput>
#include <Qt3DRender/QRenderTargetSelector>
#include <Qt3DRender/QSubtreeEnabler>
#include <Qt3DRender/QTexture>
#include <Qt3DRender/QViewport>

#include <QWindow>

namespace sandtable::viewport {
namespace {

using namespace Qt3DRender;

QRenderPassFilter* addPass(QFrameGraphNode* parent, Pass pass) {
    auto* filter = new QRenderPassFilter(parent);
    filter->addMatch(makeFilterKey(pass));
    return filter;
}

/// Adds the passes that draw the scene, and returns the last. There is no frustum culling, since
/// Qt3D's would ignore the positions of instances.
QFrameGraphNode* addScenePasses(QFrameGraphNode* parent, ShadowMap* shadowMap) {
    const auto add = [&](Pass pass) {
        QRenderPassFilter* filter = addPass(parent, pass);
        if (shadowMap && (pass == Pass::Opaque || pass == Pass::Transparent)) {
            shadowMap->bindTo(*filter);
        }
        return filter;
    };
    auto* clear = new QClearBuffers(add(Pass::Opaque));
    clear->setBuffers(QClearBuffers::DepthBuffer); // The sky fills whatever is left.
    for (const Pass pass : {Pass::Sky, Pass::Decals, Pass::Transparent, Pass::LinesAndParticles}) {
        add(pass);
    }
    return add(Pass::Markers);
}

QAbstractTexture* attach(QRenderTarget* target, QRenderTargetOutput::AttachmentPoint point,
                         QAbstractTexture::TextureFormat format) {
    auto* texture = new QTexture2D(target);
    texture->setFormat(format);
    texture->setMinificationFilter(QAbstractTexture::Linear);
    texture->setMagnificationFilter(QAbstractTexture::Linear);
    auto* output = new QRenderTargetOutput;
    output->setAttachmentPoint(point);
    output->setTexture(texture);
    target->addOutput(output);
    return texture;
}

} // namespace

FrameGraph::FrameGraph(Qt3DCore::QEntity* root, QObject* surface, QCamera* camera,
                       bool hasShadowMap)
    : m_surface(new QRenderSurfaceSelector) {
    m_surface->setSurface(surface);
    auto* view = new QCameraSelector(new QViewport(m_surface));
    view->setCamera(camera);

    m_draft = new QSubtreeEnabler(view);
    addScenePasses(m_draft, nullptr);

    m_fine = new QSubtreeEnabler(view);
    if (hasShadowMap) {
        shadowMap.emplace(m_fine,
                          [](QFrameGraphNode* parent) { return addPass(parent, Pass::Opaque); });
    }
    auto* selector = new QRenderTargetSelector(m_fine);
    auto* target = new QRenderTarget(selector);
    m_color = attach(target, QRenderTargetOutput::Color0, QAbstractTexture::RGBA8_UNorm);
    m_depth = attach(target, QRenderTargetOutput::Depth, QAbstractTexture::D24);
    selector->setTarget(target);
    QFrameGraphNode* lastPass = addScenePasses(selector, shadowMap ? &*shadowMap : nullptr);
    if (qobject_cast<QWindow*>(surface)) {
        addPass(m_fine, Pass::Resolve);
    } else {
        m_capture = new QRenderCapture(lastPass);
    }

    auto* settings = new QRenderSettings;
    settings->setActiveFrameGraph(m_surface);
    // The engine is stepped by hand, and every step must draw.
    settings->setRenderPolicy(QRenderSettings::Always);
    root->addComponent(settings);
}

void FrameGraph::setTarget(QSize pixels, Quality quality) {
    m_draft->setEnabled(quality == Quality::Draft);
    m_fine->setEnabled(quality == Quality::Fine);
    if (quality == Quality::Fine) {
        m_color->setSize(2 * pixels.width(), 2 * pixels.height());
        m_depth->setSize(2 * pixels.width(), 2 * pixels.height());
    }
    if (m_capture) {
        m_surface->setExternalRenderTargetSize(2 * pixels);
    }
}

} // namespace sandtable::viewport
