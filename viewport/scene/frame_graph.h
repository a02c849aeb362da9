#pragma once

#include "viewport/scene/shadow_map.h"

#include <QSize>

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

enum class Quality {
    Draft, ///< Straight onto the surface.
    Fine,  ///< At twice the size, then shrunk. Unlike multisampling, it costs nothing while off.
};

/// The order in which Qt3D draws our passes, and where to. Its nodes belong to `root`.
class FrameGraph {
public:
    /// `surface` is a QWindow, or a QOffscreenSurface for fine pictures that are only captured.
    FrameGraph(Qt3DCore::QEntity* root, QObject* surface, Qt3DRender::QCamera* camera,
               bool hasShadowMap);

    /// `pixels` are the surface's device pixels.
    void setTarget(QSize pixels, Quality quality);

    /// The oversized picture, which the resolve pass samples.
    [[nodiscard]] Qt3DRender::QAbstractTexture* finePicture() const { return m_color; }

    /// Null for a window.
    [[nodiscard]] Qt3DRender::QRenderCapture* capture() const { return m_capture; }

    /// For fine pictures only.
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
