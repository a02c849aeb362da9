#include "viewport/renderer.h"

#include "viewport/scene/lighting.h"

namespace sandtable::viewport {

Renderer::Renderer(QObject* surface, int shadowPixels, RagdollCache::Timing timing)
    : m_engine(surface, shadowPixels), m_ragdolls(timing),
      m_scene(m_engine.root(), m_ragdolls, m_collapses), m_timing(timing) {
    m_engine.start();
}

void Renderer::show(const SceneContent& content) {
    m_engine.changeScene([&] { m_scene.show(content); });
}

void Renderer::prepare(const OrbitCamera& camera, QSize pixels, Quality quality,
                       double triangleBudget) {
    constexpr std::chrono::milliseconds patience(60);
    const float landSize = m_scene.content().battleFrame.battle->world.land.size();
    const auto frameShare = static_cast<float>(camera.frameSize().height() / camera.view.height());
    const float halfHeight = std::tan(glm::radians(camera.fieldOfView) / 2) / frameShare;
    m_engine.setView({.eye = camera.eye(),
                      .focus = camera.focus,
                      .up = camera.up(),
                      .fieldOfView = 2 * glm::degrees(std::atan(halfHeight)),
                      .aspectRatio = static_cast<float>(camera.view.width() / camera.view.height()),
                      .nearPlane = camera.distance / 20,
                      .farPlane = 12 * glm::length(camera.eye()) + landSize + camera.distance,
                      .backgroundBlur = camera.backgroundBlur * frameShare});
    applyLighting(m_scene.content(), camera, quality, m_engine);
    if (m_timing != RagdollCache::Timing::AtOnce) {
        m_collapses.setDeadline(QDeadlineTimer(patience));
    }
    m_scene.updateForCamera(camera, quality, pixels.height() * (quality == Quality::Fine ? 2 : 1),
                            triangleBudget);
}

void Renderer::draw(const OrbitCamera& camera, QSize pixels, Quality quality,
                    double triangleBudget) {
    prepare(camera, pixels, quality, triangleBudget);
    m_engine.draw(pixels, quality);
}

Result<QImage> Renderer::capture(const OrbitCamera& camera, QSize pixels, Quality quality,
                                 double triangleBudget) {
    prepare(camera, pixels, quality, triangleBudget);
    return m_engine.capture(pixels, quality);
}

} // namespace sandtable::viewport
