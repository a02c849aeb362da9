#include "viewport/backend/frame_graph.h"

#include "viewport/backend/material.h"

#include <Qt3DRender/QCamera>
#include <Qt3DRender/QCameraSelector>
#include <Qt3DRender/QClearBuffers>
#include <Qt3DRender/QParameter>
#include <Qt3DRender/QRenderCapture>
#include <Qt3DRender/QRenderPassFilter>
#include <Qt3DRender/QRenderSettings>
#include <Qt3DRender/QRenderSurfaceSelector>
#include <Qt3DRender/QRenderTarget>
#include <Qt3DRender/QRenderTargetOutput>
#include <Qt3DRender/QRenderTargetSelector>
#include <Qt3DRender/QSortPolicy>
#include <Qt3DRender/QSubtreeEnabler>
#include <Qt3DRender/QTexture>
#include <Qt3DRender/QViewport>

#include <QWindow>

namespace sandtable::viewport {
namespace {

using namespace Qt3DRender;

QFrameGraphNode* selecting(QRenderTarget* target, QFrameGraphNode* parent) {
    auto* selector = new QRenderTargetSelector(parent);
    selector->setTarget(target);
    return selector;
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

QRenderPassFilter* FrameGraph::addPass(QFrameGraphNode* parent, Pass pass, Quality quality) {
    auto* filter = new QRenderPassFilter(parent);
    filter->addMatch(makeFilterKey(pass, quality));
    for (const auto& [name, parameter] : m_shared) {
        filter->addParameter(parameter);
    }
    for (ShadowMap& map : pass >= Pass::Opaque && quality == Quality::Fine
                              ? std::span(shadowMaps)
                              : std::span<ShadowMap>()) {
        map.bindTo(*filter);
    }
    return filter;
}

/// There is no frustum culling, since Qt3D's would ignore the positions of instances.
void FrameGraph::addOpaquePass(QFrameGraphNode* parent, Quality quality) {
    auto* clear = new QClearBuffers(addPass(parent, Pass::Opaque, quality));
    clear->setBuffers(QClearBuffers::DepthBuffer); // The sky fills whatever is left.
}

/// Adds the passes from the sky to the markers, and returns the last.
QFrameGraphNode* FrameGraph::addBlendedPasses(QFrameGraphNode* parent, Quality quality) {
    for (const Pass pass : {Pass::Sky, Pass::Marks, Pass::Decals, Pass::Water}) {
        addPass(parent, pass, quality);
    }
    (new QSortPolicy(addPass(parent, Pass::Transparent, quality)))
        ->setSortTypes(QList{QSortPolicy::BackToFront});
    addPass(parent, Pass::LinesAndParticles, quality);
    return addPass(parent, Pass::Markers, quality);
}

FrameGraph::FrameGraph(Qt3DCore::QEntity* root, QObject* surface, QCamera* camera, int shadowPixels)
    : m_surface(new QRenderSurfaceSelector) {
    m_surface->setSurface(surface);
    auto* view = new QCameraSelector(new QViewport(m_surface));
    view->setCamera(camera);
    for (const char* name : {"daylight[0]", "localLights[0]"}) {
        m_shared[name] = new QParameter(name, parameterValueOf(std::vector{glm::vec4(0)}), root);
    }

    // Without a window, pictures end on a target of their own, from which they are read back.
    QRenderTarget* output = qobject_cast<QWindow*>(surface) ? nullptr : new QRenderTarget(root);
    if (output) {
        m_outputs = {attach(output, QRenderTargetOutput::Color0, QAbstractTexture::RGBA8_UNorm),
                     attach(output, QRenderTargetOutput::Depth, QAbstractTexture::D24)};
    }
    const auto onOutput = [output](QFrameGraphNode* parent) {
        return output ? selecting(output, parent) : parent;
    };
    const auto endWith = [&](QFrameGraphNode* lastPass, QFrameGraphNode* parent, Quality quality) {
        if (output) {
            m_captures[quality] = new QRenderCapture(lastPass);
        } else {
            addPass(parent, Pass::FrameGuide, quality);
        }
    };

    m_draft = new QSubtreeEnabler(view);
    QFrameGraphNode* draft = onOutput(m_draft);
    addOpaquePass(draft, Quality::Draft);
    endWith(addBlendedPasses(draft, Quality::Draft), m_draft, Quality::Draft);

    m_fine = new QSubtreeEnabler(view);
    shadowMaps.emplace_back(m_fine, "nearShadow", shadowPixels, [this](QFrameGraphNode* parent) {
        return addPass(parent, Pass::NearShadows, Quality::Fine);
    });
    shadowMaps.emplace_back(m_fine, "farShadow", shadowPixels, [this](QFrameGraphNode* parent) {
        return addPass(parent, Pass::FarShadows, Quality::Fine);
    });
    auto* picture = new QRenderTarget(root);
    m_color = attach(picture, QRenderTargetOutput::Color0, QAbstractTexture::RGBA8_UNorm);
    m_depth = attach(picture, QRenderTargetOutput::Depth, QAbstractTexture::D24);
    auto* occlusion = new QRenderTarget(root);
    m_occlusion = attach(occlusion, QRenderTargetOutput::Color0, QAbstractTexture::RGBA8_UNorm);
    addOpaquePass(selecting(picture, m_fine), Quality::Fine);
    addPass(selecting(occlusion, m_fine), Pass::Occlusion, Quality::Fine);
    QFrameGraphNode* blending = selecting(picture, m_fine);
    addPass(blending, Pass::OcclusionBlend, Quality::Fine);
    addBlendedPasses(blending, Quality::Fine);
    endWith(addPass(onOutput(m_fine), Pass::Resolve, Quality::Fine), m_fine, Quality::Fine);

    auto* settings = new QRenderSettings;
    settings->setActiveFrameGraph(m_surface);
    // The engine is stepped by hand, and every step must draw.
    settings->setRenderPolicy(QRenderSettings::Always);
    root->addComponent(settings);
}

void FrameGraph::setSharedUniform(const QString& name, const UniformValue& value) {
    m_shared.at(name)->setValue(parameterValueOf(value));
}

void FrameGraph::setTarget(QSize pixels, Quality quality) {
    m_draft->setEnabled(quality == Quality::Draft);
    m_fine->setEnabled(quality == Quality::Fine);
    if (quality == Quality::Fine) {
        m_color->setSize(2 * pixels.width(), 2 * pixels.height());
        m_depth->setSize(2 * pixels.width(), 2 * pixels.height());
        m_occlusion->setSize(pixels.width(), pixels.height());
    }
    for (QAbstractTexture* texture : m_outputs) {
        texture->setSize(pixels.width(), pixels.height());
        m_surface->setExternalRenderTargetSize(pixels);
    }
}

} // namespace sandtable::viewport
