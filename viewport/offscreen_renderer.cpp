#include "viewport/offscreen_renderer.h"

#include "model/core/text.h"
#include "viewport/backend/opengl.h"
#include "viewport/renderer.h"

namespace sandtable::viewport {

Result<std::unique_ptr<OffscreenRenderer>> OffscreenRenderer::create(QSize size) {
    const Result<GraphicsDriver> driver = findGraphicsDriver();
    if (!driver) {
        return Failure(driver.error());
    }
    const int largest = driver->largestTexture / 2; // Pictures are drawn at twice their size.
    if (std::max(size.width(), size.height()) > largest) {
        return failure(
            Text::tr("this graphics driver's limit is %1 pixels on a side; use a smaller size")
                .arg(largest));
    }
    return std::unique_ptr<OffscreenRenderer>(new OffscreenRenderer(size));
}

OffscreenRenderer::OffscreenRenderer(QSize size) : m_size(size) {
    m_surface.create();
    m_renderer = std::make_unique<Renderer>(&m_surface, m_size.height() > 540 ? 4096 : 2048,
                                            RagdollCache::Timing::AtOnce);
}

OffscreenRenderer::~OffscreenRenderer() = default;

Result<QImage> OffscreenRenderer::render(const BattleFrame& battleFrame, const OrbitCamera& camera,
                                         RenderQuality quality) {
    constexpr double draftTriangles = 400'000;
    const bool isDraft = quality == RenderQuality::Draft;
    m_renderer->show({.battleFrame = battleFrame,
                      .detail = isDraft ? Detail::Editing : Detail::Full,
                      .hasEditingAids = false});
    return isDraft ? m_renderer->capture(camera, m_size, Quality::Draft, draftTriangles)
                   : m_renderer->capture(camera, m_size, Quality::Fine, 0);
}

} // namespace sandtable::viewport
