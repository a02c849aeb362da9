#pragma once

#include "viewport/backend/shadow_map.h"
#include "viewport/backend/texture_handle.h"

#include <QSize>
#include <optional>

class QObject;

namespace Qt3DCore {
class QEntity;
}

namespace Qt3DRender {
class QAbstractTexture;
class QCamera;
class QFrameGraphNode;
class QRenderCapture;
class QRenderSurfaceSelector;
} // namespace Qt3DRender

namespace sandtable::viewport {

/// Whether a picture is antialiased. Supersampling is used for that because, unlike multisampling,
/// it costs nothing while it is off.
enum class Quality {
    Draft, ///< Drawn straight onto the surface.
    Fine,  ///< Drawn at twice the size, then shrunk.
};

/// Tells Qt3D in which order to draw the passes, and onto which targets. The graph's nodes belong
/// to the root entity.
class FrameGraph {
public:
    /// `surface` is a QWindow, or a QOffscreenSurface for fine pictures that are only captured.
    FrameGraph(Qt3DCore::QEntity* root, QObject* surface, Qt3DRender::QCamera* camera,
               bool hasShadowMap);

    /// Sets the size and quality of the next picture. `pixels` is in the surface's device pixels.
    void setTarget(QSize pixels, Quality quality);

    /// Returns the supersampled picture, which the resolve pass samples.
    [[nodiscard]] TextureHandle finePicture() const { return TextureHandle(m_color); }

    /// Returns the node that reads pictures back, or null if the surface is a window.
    [[nodiscard]] Qt3DRender::QRenderCapture* capture() const { return m_capture; }

    /// The shadow map, if one was asked for. Only fine pictures use it.
    std::optional<ShadowMap> shadowMap;

private:
    Qt3DRender::QRenderSurfaceSelector* m_surface;
    Qt3DRender::QAbstractTexture* m_color;
    Qt3DRender::QAbstractTexture* m_depth;
    Qt3DRender::QFrameGraphNode* m_draft;
    Qt3DRender::QFrameGraphNode* m_fine;
    Qt3DRender::QRenderCapture* m_capture = nullptr;
};

} // namespace sandtable::viewport
