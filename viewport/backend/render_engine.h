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

/// A perspective camera. Positions and distances are in metres.
struct PerspectiveView {
    glm::vec3 eye;
    glm::vec3 focus;
    glm::vec3 up;
    float fieldOfView; ///< Vertical, in degrees.
    float aspectRatio; ///< Width over height.
    float nearPlane;
    float farPlane;
    /// The width of the blur of a point at infinity, as a share of the view's height.
    float backgroundBlur;
};

/// Draws the batches attached to its root onto a surface, and only when told to.
class RenderEngine {
public:
    /// `surface` is a QWindow or a QOffscreenSurface, and must outlive the engine.
    RenderEngine(QObject* surface, int shadowPixels);
    ~RenderEngine();
    Q_DISABLE_COPY_MOVE(RenderEngine)

    [[nodiscard]] SceneNode root() const { return SceneNode(m_root); }

    /// Starts the engine with the batches attached so far. Call it once, before the first `draw`.
    void start();

    /// Calls `change`, and notes whether it attached any batches, so that the next `draw` shows
    /// them. Once the engine has started, batches must be made in no other way.
    void changeScene(const std::function<void()>& change);

    void setView(const PerspectiveView& view);

    void setSharedUniform(const QString& name, const UniformValue& value) {
        m_graph.setSharedUniform(name, value);
    }
    void setShadowAreas(ShadowArea nearArea, ShadowArea farArea, glm::vec3 towardsSun);

    /// Draws one picture. `pixels` is the surface's size in device pixels.
    void draw(QSize pixels, Quality quality);

    /// Draws a picture on an offscreen surface, and returns it.
    Result<QImage> capture(QSize pixels, Quality quality);

private:
    void prepare(QSize pixels, Quality quality);

    std::unique_ptr<Qt3DCore::QAspectEngine> m_engine;
    Qt3DCore::QEntity* m_root; ///< Owned by `m_engine` from `start` onwards.
    Qt3DRender::QCamera* m_camera;
    FrameGraph m_graph;
    DrawBatch m_occlusion;
    DrawBatch m_occlusionBlend;
    DrawBatch m_resolve;
    bool m_hasNewBatches = true;
};

} // namespace sandtable::viewport
