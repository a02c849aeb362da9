#include "viewport/scene/renderer.h"

#include "model/core/text.h"

#include <Qt3DCore/QAspectEngine>
#include <Qt3DCore/QCoreAspect>
#include <Qt3DRender/QAbstractTexture>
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

Renderer::Renderer(QObject* surface, bool hasShadowMap)
    : m_engine(std::make_unique<Qt3DCore::QAspectEngine>()), m_root(new Qt3DCore::QEntity),
      m_camera(new Qt3DRender::QCamera(m_root)), m_graph(m_root, surface, m_camera, hasShadowMap),
      m_resolve(
          m_root,
          {"resolve", Pass::Resolve, {{"picture", QVariant::fromValue(m_graph.finePicture())}}},
          Triangles::square()),
      m_scene(m_root) {
    m_engine->setRunMode(Qt3DCore::QAspectEngine::Manual);
    m_engine->registerAspect(new Qt3DCore::QCoreAspect);
    m_engine->registerAspect(new Qt3DRender::QRenderAspect);
    m_engine->setRootEntity(Qt3DCore::QEntityPtr(m_root));
}

Renderer::~Renderer() = default;

void Renderer::show(const SceneContent& content) {
    m_terrainSize = content.battleFrame.battle->ground.size();
    QObject mark(m_root); // Whatever is added to the scene comes after it.
    m_scene.show(content);
    m_hasNewBatches = m_hasNewBatches || m_root->children().back() != &mark;
}

void Renderer::aim(const OrbitCamera& camera) {
    const float farthest = 12 * glm::length(camera.eye()) + 2 * m_terrainSize + camera.distance;
    m_camera->lens()->setPerspectiveProjection(
        camera.fieldOfView, static_cast<float>(camera.view.width() / camera.view.height()),
        camera.distance / 20, farthest);

    if (m_graph.shadowMap) {
        m_graph.shadowMap->follow(camera, m_terrainSize);
    }
    m_camera->setUpVector({0, 1, 0});
    m_camera->setPosition(toQt(camera.eye()));
    m_camera->setViewCenter(toQt(camera.focus));
}

void Renderer::draw(const OrbitCamera& camera, QSize pixels, Quality quality, double triangles) {
    aim(camera);
    m_scene.aim(camera, pixels.height() * (quality == Quality::Fine ? 2 : 1), triangles);
    m_graph.setTarget(pixels, quality);
    // A new batch spends a frame having its shader compiled, and a further one its textures loaded.
    for (int frames = std::exchange(m_hasNewBatches, false) ? 3 : 1; frames > 0; --frames) {
        m_engine->processFrame();
    }
}

Result<QImage> Renderer::capture(const OrbitCamera& camera, QSize pixels) {
    draw(camera, pixels, Quality::Fine);
    const std::unique_ptr<Qt3DRender::QRenderCaptureReply> reply(
        m_graph.capture()->requestCapture());
    for (int frames = 0; frames < 20 && !reply->isComplete(); ++frames) {
        m_engine->processFrame();
        QCoreApplication::processEvents();
    }
    if (reply->image().isNull()) {
        return failure(Text::tr("the graphics driver drew no picture; try a smaller size"));
    }
    return reply->image()
        .convertToFormat(QImage::Format_RGB32)
        .scaled(pixels, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
}

} // namespace sandtable::viewport
