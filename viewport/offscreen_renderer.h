#pragma once

#include "model/battle/battle_frame.h"
#include "model/core/result.h"
#include "viewport/orbit_camera.h"

#include <QOffscreenSurface>

namespace sandtable::viewport {

class Renderer;

/// A draft is drawn as the viewport is while it moves: without shadows, and with simplified crowds.
enum class RenderQuality { Draft, Final };

/// Renders battle frames to images, without editing aids. It opens no
/// window, but still needs a display.
class OffscreenRenderer {
public:
    /// Makes a renderer for images of `size` pixels. Fails if the driver cannot draw them.
    static Result<std::unique_ptr<OffscreenRenderer>> create(QSize size);
    ~OffscreenRenderer();
    Q_DISABLE_COPY_MOVE(OffscreenRenderer)

    Result<QImage> render(const BattleFrame& battleFrame, const OrbitCamera& camera,
                          RenderQuality quality = RenderQuality::Final);

private:
    explicit OffscreenRenderer(QSize size);

    QSize m_size;
    QOffscreenSurface m_surface;
    std::unique_ptr<Renderer> m_renderer;
};

} // namespace sandtable::viewport
