#pragma once

#include "viewport/backend/shader.h"

#include <functional>

namespace Qt3DRender {
class QCamera;
class QFrameGraphNode;
class QParameter;
class QRenderPassFilter;
} // namespace Qt3DRender

namespace sandtable::viewport {

/// The part of the world that a shadow map covers.
struct ShadowArea {
    glm::vec3 centre{0};
    float radius = 0; ///< With 0, the map is not drawn.
};

/// The depths of a pass as seen from the sun, drawn before the picture. The map's nodes belong to
/// the frame graph.
class ShadowMap {
public:
    /// The shaders know the map by uniforms whose names start with `name`. `addPass` must add a
    /// filter for the pass under the node that it is given.
    ShadowMap(
        Qt3DRender::QFrameGraphNode* parent, const QString& name, int pixels,
        const std::function<Qt3DRender::QRenderPassFilter*(Qt3DRender::QFrameGraphNode*)>& addPass);

    /// Makes the map available to the shaders of a pass that receives shadows.
    void bindTo(Qt3DRender::QRenderPassFilter& pass);

    /// Moves and scales the map to cover at least that area, from the unit vector towards the sun.
    void setArea(ShadowArea area, glm::vec3 towardsSun);

private:
    int m_pixels;
    Qt3DRender::QFrameGraphNode* m_enabler;
    Qt3DRender::QCamera* m_sun;
    Qt3DRender::QAbstractTexture* m_map;
    Qt3DRender::QParameter* m_sampler;
    Qt3DRender::QParameter* m_matrix;
    Qt3DRender::QParameter* m_texelSize;
};

} // namespace sandtable::viewport
