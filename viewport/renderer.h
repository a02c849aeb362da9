#pragma once

#include "viewport/backend/render_engine.h"
#include "viewport/orbit_camera.h"
#include "viewport/scene/battle_scene.h"

namespace sandtable::viewport {

/// Draws a `SceneContent` from an `OrbitCamera`, for the window and for captures alike.
class Renderer {
public:
    /// `surface` is a QWindow or a QOffscreenSurface, and must outlive the renderer.
    /// `shadowPixels` is the side of a shadow map. Unless `timing` is `AtOnce`, a picture does not
    /// wait for ragdolls and debris.
    Renderer(QObject* surface, int shadowPixels, RagdollCache::Timing timing);

    /// Sets what later calls of `draw` and `capture` show.
    void show(const SceneContent& content);

    /// Draws one picture. `pixels` is the surface's size in device pixels. At `Detail::Editing`, a
    /// large crowd is simplified to about `triangleBudget` triangles.
    void draw(const OrbitCamera& camera, QSize pixels, Quality quality, double triangleBudget = 0);

    /// Like `draw`, but on an offscreen surface, from which it reads the picture back.
    Result<QImage> capture(const OrbitCamera& camera, QSize pixels, Quality quality,
                           double triangleBudget);

    /// Whether any picture since this was last asked has shown a clip for want of a ragdoll.
    bool takeRagdollMiss() { return m_ragdolls.takeMiss(); }
    /// Whether any picture since this was last asked has shown debris that lags behind its frame.
    bool takeCollapseMiss() { return m_collapses.takeMiss(); }

private:
    void prepare(const OrbitCamera& camera, QSize pixels, Quality quality, double triangleBudget);

    RenderEngine m_engine; ///< Declared first, since it must outlive the scene's batches.
    RagdollCache m_ragdolls;
    CollapseCache m_collapses;
    BattleScene m_scene;
    RagdollCache::Timing m_timing;
};

} // namespace sandtable::viewport
