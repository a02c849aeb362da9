#pragma once

#include "model/core/result.h"
#include "model/simulation/live_battle.h"
#include "viewport/orbit_camera.h"

#include <QOffscreenSurface>

namespace sandtable {

class Renderer;

/// Draws what the viewport would, with real shadows and without a window. It still needs a display.
class Photographer {
public:
    /// Fails when the driver cannot draw pictures of that size.
    static Result<std::unique_ptr<Photographer>> create(QSize size);
    ~Photographer();
    Q_DISABLE_COPY_MOVE(Photographer)

    Result<QImage> shoot(const Moment& moment, const OrbitCamera& camera);

private:
    explicit Photographer(QSize size);

    QSize m_size;
    QOffscreenSurface m_surface;
    std::unique_ptr<Renderer> m_renderer;
};

} // namespace sandtable
