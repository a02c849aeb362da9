#include "viewport/renderer.h"

#include <algorithm>

namespace sandtable::viewport {

Renderer::Renderer(QObject* surface, bool hasShadowMap, RagdollCache::Timing ragdollTiming)
    : m_engine(surface, hasShadowMap), m_ragdolls(ragdollTiming),
      m_scene(m_engine.root(), m_ragdolls) {
    m_engine.start();
}

void Renderer::show(const SceneContent& content) {
    m_terrainSize = content.battleFrame.battle->ground.size();
    m_engine.changeScene([&] { m_scene.show(content); });
}

void Renderer::setCamera(const OrbitCamera& camera) {
    m_engine.setView(
        {.eye = camera.eye(),
         .focus = camera.focus,
         .fieldOfView = camera.fieldOfView,
         .aspectRatio = static_cast<float>(camera.view.width() / camera.view.height()),
         .nearPlane = camera.distance / 20,
         .farPlane = 12 * glm::length(camera.eye()) + 2 * m_terrainSize + camera.distance});
    // The shadow map depends only on the camera and the terrain's size, so that a frame looks the
    // same in whatever range of frames it is rendered.
    m_engine.setShadowArea(
        camera.focus, std::clamp(1.8F * camera.distance, 10.0F, std::max(10.0F, m_terrainSize)));
}

void Renderer::draw(const OrbitCamera& camera, QSize pixels, Quality quality,
                    double triangleBudget) {
    setCamera(camera);
    m_scene.updateForCamera(camera, pixels.height() * (quality == Quality::Fine ? 2 : 1),
                            triangleBudget);
    m_engine.draw(pixels, quality);
}

Result<QImage> Renderer::capture(const OrbitCamera& camera, QSize pixels) {
    draw(camera, pixels, Quality::Fine);
    return m_engine.readBack(pixels);
}

} // namespace sandtable::viewport
