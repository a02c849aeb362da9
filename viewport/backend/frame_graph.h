#pragma once

#include "viewport/backend/shadow_map.h"
#include "viewport/backend/texture_handle.h"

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

/// Tells Qt3D in which order to draw the passes, and onto which targets. The graph's nodes belong
/// to the root entity.
class FrameGraph {
public:
    /// `surface` is a QWindow, or a QOffscreenSurface for pictures that are only captured.
    FrameGraph(Qt3DCore::QEntity* root, QObject* surface, Qt3DRender::QCamera* camera,
               int shadowPixels);

    /// Sets a uniform for every shader. It must be one of those in daylight.glsl and shading.glsl.
    void setSharedUniform(const QString& name, const UniformValue& value);

    /// Sets the size and quality of the next picture. `pixels` is in the surface's device pixels.
    void setTarget(QSize pixels, Quality quality);

    /// Returns the supersampled picture, which the resolve pass samples.
    [[nodiscard]] TextureHandle finePicture() const { return TextureHandle(m_color); }

    [[nodiscard]] TextureHandle fineDepths() const { return TextureHandle(m_depth); }
    [[nodiscard]] TextureHandle occlusion() const { return TextureHandle(m_occlusion); }

    /// Returns the node that reads pictures back. The surface must not be a window.
    [[nodiscard]] Qt3DRender::QRenderCapture* capture(Quality quality) const {
        return m_captures.at(quality);
    }

    /// The near shadow map and the far one, which only fine pictures use.
    std::vector<ShadowMap> shadowMaps;

private:
    Qt3DRender::QRenderPassFilter* addPass(Qt3DRender::QFrameGraphNode* parent, Pass pass,
                                           Quality quality);
    void addOpaquePass(Qt3DRender::QFrameGraphNode* parent, Quality quality);
    Qt3DRender::QFrameGraphNode* addBlendedPasses(Qt3DRender::QFrameGraphNode* parent,
                                                  Quality quality);

    std::map<QString, Qt3DRender::QParameter*> m_shared;
    Qt3DRender::QRenderSurfaceSelector* m_surface;
    Qt3DRender::QAbstractTexture* m_color;
    Qt3DRender::QAbstractTexture* m_depth;
    Qt3DRender::QAbstractTexture* m_occlusion;
    Qt3DRender::QFrameGraphNode* m_draft;
    Qt3DRender::QFrameGraphNode* m_fine;
    std::vector<Qt3DRender::QAbstractTexture*> m_outputs; ///< Empty for a window.
    std::map<Quality, Qt3DRender::QRenderCapture*> m_captures;
};

} // namespace sandtable::viewport
