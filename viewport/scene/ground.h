#pragma once

#include "viewport/backend/draw_batch.h"
#include "viewport/scene_content.h"

#include <memory>

namespace sandtable::viewport {

/// Draws the terrain, as a slab with earthen sides and hatched no-go areas, or else the grid.
class Ground {
public:
    explicit Ground(SceneNode parent) : m_parent(parent) {}

    void show(const SceneContent& content);

private:
    SceneNode m_parent;
    std::unique_ptr<DrawBatch> m_batch;
    std::optional<Heightfield> m_shown;
    ImagePtr m_texture;
    qsizetype m_vertexBytes = 0;
};

} // namespace sandtable::viewport
