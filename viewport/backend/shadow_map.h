#pragma once

#include <QVector3D>

#include <functional>

namespace Qt3DRender {
class QAbstractTexture;
class QCamera;
class QFrameGraphNode;
class QParameter;
class QRenderPassFilter;
} // namespace Qt3DRender

namespace sandtable::viewport {

/// The depths of the opaque pass as seen from the sun, drawn before the picture. The map's nodes
/// belong to the frame graph.
class ShadowMap {
public:
    /// `addOpaquePass` must add a filter for the opaque pass under the node that it is given.
    ShadowMap(Qt3DRender::QFrameGraphNode* parent,
              const std::function<Qt3DRender::QRenderPassFilter*(Qt3DRender::QFrameGraphNode*)>&
                  addOpaquePass);

    /// Makes the map available to the shaders of a pass that receives shadows.
    void bindTo(Qt3DRender::QRenderPassFilter& pass);

    /// Moves and scales the map to cover at least `radius` metres round `centre`.
    void setArea(QVector3D centre, float radius);

private:
    Qt3DRender::QCamera* m_sun;
    Qt3DRender::QAbstractTexture* m_map;
    Qt3DRender::QParameter* m_matrix;
    Qt3DRender::QParameter* m_texelSize;
};

} // namespace sandtable::viewport
