#pragma once

#include "viewport/backend/render_engine.h"
#include "viewport/orbit_camera.h"
#include "viewport/scene/battle_scene.h"

namespace sandtable::viewport {

/// Draws a `SceneContent` from an `OrbitCamera`, for the window and for captures alike.
class Renderer {
public:
    /// `surface` is a QWindow or a QOffscreenSurface, and must outlive the renderer.
    Renderer(QObject* surface, bool hasShadowMap, RagdollCache::Timing ragdollTiming);

    /// Sets what later calls of `draw` and `capture` show.
    void show(const SceneContent& content);

    /// Draws one picture. `pixels` is the surface's size in device pixels. At `Detail::Editing`, a
    /// large crowd is simplified to about `triangleBudget` triangles.
    void draw(const OrbitCamera& camera, QSize pixels, Quality quality, double triangleBudget = 0);

    /// Draws a fine picture on an offscreen surface, and reads it back.
    Result<QImage> capture(const OrbitCamera& camera, QSize pixels);

    /// Whether any picture since this was last asked has shown a clip for want of a ragdoll.
    bool takeRagdollMiss() { return m_ragdolls.takeMiss(); }

private:
    void setCamera(const OrbitCamera& camera);

    RenderEngine m_engine; ///< Declared first, since it must outlive the scene's batches.
    RagdollCache m_ragdolls;
    BattleScene m_scene;
    float m_terrainSize = 0;
};

} // namespace sandtable::viewport
