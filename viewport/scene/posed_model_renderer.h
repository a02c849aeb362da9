#pragma once

#include "viewport/scene/surfaces.h"
#include "viewport/scene_content.h"

namespace sandtable::viewport {

/// Draws one model in whatever pose and colours its curves or chains give it. Such poses cannot be
/// baked, so the meshes that have changed are posed on the CPU.
class PosedModelRenderer {
public:
    explicit PosedModelRenderer(SceneNode parent) : m_parent(parent) {}

    /// Shows the model in its pose, or nothing if `next` is null.
    void show(const std::shared_ptr<const PosedModel>& next);

private:
    /// The meshes that share a surface, and the batch that draws them.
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
    /// The batches of the model's glows, by texture. Glows without a texture are under null.
    std::map<const QImage*, std::unique_ptr<DrawBatch>> m_glows;
    std::vector<std::size_t>
        m_firstVertex; ///< Where each mesh starts among the vertices of its part.
};

} // namespace sandtable::viewport
