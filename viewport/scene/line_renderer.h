#pragma once

#include "viewport/backend/draw_batch.h"
#include "viewport/scene_content.h"

namespace sandtable::viewport {

/// Draws tracers and the overlay's lines, as strips that face the camera.
class LineRenderer {
public:
    explicit LineRenderer(SceneNode parent);

    void show(const SceneContent& content);

private:
    DrawBatch m_batch;
};

} // namespace sandtable::viewport
