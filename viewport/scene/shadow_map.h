#pragma once

#include "viewport/orbit_camera.h"

namespace Qt3DRender {
class QAbstractTexture;
class QCamera;
class QFrameGraphNode;
class QParameter;
class QRenderPassFilter;
} // namespace Qt3DRender

namespace sandtable::viewport {

/// A shadow map: the solid pass as the sun sees it, drawn before the picture. Its nodes belong to
/// the frame graph.
class ShadowMap {
public:
    /// `solidPass` makes a filter for that pass under a node.
    ShadowMap(Qt3DRender::QFrameGraphNode* parent,
              const std::function<Qt3DRender::QRenderPassFilter*(Qt3DRender::QFrameGraphNode*)>&
                  solidPass);

    /// Hands the map to the shaders of a pass of the picture.
    void lightUp(Qt3DRender::QRenderPassFilter& pass);

    /// Spreads it over what the camera looks at. It depends on nothing else, so that a frame is the
    /// same in whatever range it is drawn.
    void follow(const OrbitCamera& camera, float terrainSize);

private:
    Qt3DRender::QCamera* m_sun;
    Qt3DRender::QAbstractTexture* m_map;
    Qt3DRender::QParameter* m_matrix;
    Qt3DRender::QParameter* m_texel;
};

} // namespace sandtable::viewport
