#pragma once

#include "viewport/backend/draw_batch.h"
#include "viewport/scene_content.h"

namespace sandtable::viewport {

/// Draws flashes, dust and smoke, as discs that face the eye.
class ParticleRenderer {
public:
    explicit ParticleRenderer(SceneNode parent);

    void show(const BattleFrame& battleFrame);

private:
    DrawBatch m_batch;
};

} // namespace sandtable::viewport
