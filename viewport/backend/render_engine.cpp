#include "viewport/backend/render_engine.h"

#include "model/core/text.h"

#include <Qt3DCore/QAspectEngine>
#include <Qt3DCore/QCoreAspect>
#include <Qt3DCore/QEntity>
#include <Qt3DRender/QCamera>
#include <Qt3DRender/QRenderAspect>
#include <Qt3DRender/QRenderCapture>

#include <utility>

namespace sandtable::viewport {
namespace {

QVector3D toQt(glm::vec3 vector) {
    return {vector.x, vector.y, vector.z};
}

} // namespace

RenderEngine::RenderEngine(QObject* surface, int shadowPixels)
    : m_engine(std::make_unique<Qt3DCore::QAspectEngine>()), m_root(new Qt3DCore::QEntity),
      m_camera(new Qt3DRender::QCamera(m_root)), m_graph(m_root, surface, m_camera, shadowPixels),
      m_occlusion(root(), {"occlusion", Pass::Occlusion, {{"depths", m_graph.fineDepths()}}},
                  Geometry::quad()),
      m_occlusionBlend(
          root(), {"occlusion_blend", Pass::OcclusionBlend, {{"occlusion", m_graph.occlusion()}}},
          Geometry::quad()),
      m_resolve(root(),
                {"resolve",
                 Pass::Resolve,
                 {{"picture", m_graph.finePicture()},
                  {"depths", m_graph.fineDepths()},
                  {"lens", glm::vec4(0)}}},
                Geometry::quad()) {}

RenderEngine::~RenderEngine() = default;

void RenderEngine::start() {
    m_engine->setRunMode(Qt3DCore::QAspectEngine::Manual);
    m_engine->registerAspect(new Qt3DCore::QCoreAspect);
    m_engine->registerAspect(new Qt3DRender::QRenderAspect);
    m_engine->setRootEntity(Qt3DCore::QEntityPtr(m_root));
}

void RenderEngine::changeScene(const std::function<void()>& change) {
    QObject sentinel(m_root); // New batches follow the sentinel among the root's children.
    change();
    m_hasNewBatches = m_hasNewBatches || m_root->children().back() != &sentinel;
}

void RenderEngine::setView(const PerspectiveView& view) {
    m_camera->lens()->setPerspectiveProjection(view.fieldOfView, view.aspectRatio, view.nearPlane,
                                               view.farPlane);
    m_resolve.setUniform("lens",
                         glm::vec4(glm::distance(view.eye, view.focus), view.backgroundBlur, 0, 0));
    m_camera->setUpVector(toQt(view.up));
    m_camera->setPosition(toQt(view.eye));
    m_camera->setViewCenter(toQt(view.focus));
}

void RenderEngine::setShadowAreas(ShadowArea nearArea, ShadowArea farArea, glm::vec3 towardsSun) {
    m_graph.shadowMaps[0].setArea(nearArea, towardsSun);
    m_graph.shadowMaps[1].setArea(farArea, towardsSun);
}

void RenderEngine::prepare(QSize pixels, Quality quality) {
    m_graph.setTarget(pixels, quality);
    // A new batch takes one frame to compile its shader, and another to load its textures.
    for (int frames = std::exchange(m_hasNewBatches, false) ? 2 : 0; frames > 0; --frames) {
        m_engine->processFrame();
    }
}

void RenderEngine::draw(QSize pixels, Quality quality) {
    prepare(pixels, quality);
    m_engine->processFrame();
}

Result<QImage> RenderEngine::capture(QSize pixels, Quality quality) {
    prepare(pixels, quality);
    const std::unique_ptr<Qt3DRender::QRenderCaptureReply> reply(
        m_graph.capture(quality)->requestCapture());
    for (int frames = 0; frames < 20 && !reply->isComplete(); ++frames) {
        m_engine->processFrame();
    }
    if (reply->image().isNull()) {
        return failure(Text::tr("the graphics driver drew no picture; try a smaller size"));
    }
    return reply->image().convertToFormat(QImage::Format_RGB32);
}

} // namespace sandtable::viewport
