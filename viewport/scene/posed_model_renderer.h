#pragma once

#include "viewport/scene/surfaces.h"
#include "viewport/scene_content.h"

namespace sandtable::viewport {

/// Draws one model in whatever pose and colours its curves or chains give it. Those cannot be
/// baked, so the meshes that have changed are posed on the processor.
class PosedModelRenderer {
public:
    explicit PosedModelRenderer(SceneNode parent) : m_parent(parent) {}

    /// Null shows nothing.
    void show(const std::shared_ptr<const PosedModel>& next);

private:
    struct Part {
        SurfaceMesh mesh;
        std::unique_ptr<DrawBatch> batch;
        bool isStale = false;
    };

    void layOut(const Model& model);
    void showGlows(const PosedModel& next);
    void pose(const PosedModel& next, std::size_t index);

    SceneNode m_parent;
    std::shared_ptr<const PosedModel> m_shown;
    std::map<Surface, Part> m_parts;
    std::map<const QImage*, std::unique_ptr<DrawBatch>> m_glows; ///< By texture, which may be null.
    std::vector<std::size_t> m_firstVertex;                      ///< Of each mesh, in its part.
};

} // namespace sandtable::viewport
