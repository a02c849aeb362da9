#pragma once

#include "model/core/result.h"
#include "viewport/orbit_camera.h"
#include "viewport/scene/battle_scene.h"
#include "viewport/scene/frame_graph.h"

namespace Qt3DCore {
class QAspectEngine;
}

namespace sandtable::viewport {

/// A Qt3D engine that draws only when told to, for the window and for captures alike.
class Renderer {
public:
    /// `surface` is a QWindow or a QOffscreenSurface, and must outlive the renderer.
    Renderer(QObject* surface, bool hasShadowMap);
    ~Renderer();
    Q_DISABLE_COPY_MOVE(Renderer)

    void show(const SceneContent& content);

    /// `pixels` are the surface's device pixels. While editing, a crowd gets about that many
    /// triangles.
    void draw(const OrbitCamera& camera, QSize pixels, Quality quality, double triangles = 0);

    /// Draws a fine picture on an offscreen surface, and reads it back.
    Result<QImage> capture(const OrbitCamera& camera, QSize pixels);

private:
    void aim(const OrbitCamera& camera);

    std::unique_ptr<Qt3DCore::QAspectEngine> m_engine;
    Qt3DCore::QEntity* m_root;
    Qt3DRender::QCamera* m_camera;
    FrameGraph m_graph;
    DrawBatch m_resolve;
    BattleScene m_scene;
    float m_terrainSize = 0;
    bool m_hasNewBatches = true;
};

} // namespace sandtable::viewport
