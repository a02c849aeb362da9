#pragma once

#include "viewport/backend/draw_batch.h"
#include "viewport/scene_content.h"

namespace sandtable::viewport {

/// Lines that face the camera: tracers, and those of the overlay.
class LineRenderer {
public:
    explicit LineRenderer(SceneNode parent);

    void show(const SceneContent& content);

private:
    DrawBatch m_batch;
};

} // namespace sandtable::viewport
