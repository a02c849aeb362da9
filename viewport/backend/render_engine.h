#pragma once

#include "model/core/result.h"
#include "viewport/backend/draw_batch.h"
#include "viewport/backend/frame_graph.h"

#include <glm/vec3.hpp>

#include <QImage>
#include <functional>
#include <memory>

namespace Qt3DCore {
class QAspectEngine;
}

namespace sandtable::viewport {

/// An upright perspective camera. Positions and distances are in metres.
struct PerspectiveView {
    glm::vec3 eye;
    glm::vec3 focus;
    float fieldOfView; ///< Vertical, in degrees.
    float aspectRatio; ///< Width over height.
    float nearPlane;
    float farPlane;
};

/// Draws the batches attached to its root onto a surface, and only when told to.
class RenderEngine {
public:
    /// `surface` is a QWindow or a QOffscreenSurface, and must outlive the engine.
    RenderEngine(QObject* surface, bool hasShadowMap);
    ~RenderEngine();
    Q_DISABLE_COPY_MOVE(RenderEngine)

    [[nodiscard]] SceneNode root() const { return SceneNode(m_root); }

    /// Starts the engine with the batches attached so far. Call it once, before the first `draw`.
    void start();

    /// Calls `change`, and notes whether it attached any batches, so that the next `draw` shows
    /// them. Once the engine has started, batches must be made in no other way.
    void changeScene(const std::function<void()>& change);

    void setView(const PerspectiveView& view);

    /// Has the shadow map, if there is one, cover at least `radius` metres round `centre`.
    void setShadowArea(glm::vec3 centre, float radius);

    /// Draws one picture. `pixels` is the surface's size in device pixels.
    void draw(QSize pixels, Quality quality);

    /// Returns the fine picture that was last drawn on an offscreen surface, shrunk to `pixels`.
    Result<QImage> readBack(QSize pixels);

private:
    std::unique_ptr<Qt3DCore::QAspectEngine> m_engine;
    Qt3DCore::QEntity* m_root; ///< Owned by `m_engine` from `start` onwards.
    Qt3DRender::QCamera* m_camera;
    FrameGraph m_graph;
    DrawBatch m_resolve;
    bool m_hasNewBatches = true;
};

} // namespace sandtable::viewport
