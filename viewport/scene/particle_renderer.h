#pragma once

#include "viewport/backend/draw_batch.h"
#include "viewport/scene_content.h"

namespace sandtable::viewport {

/// Draws a frame's particles from the farthest to the nearest, and the marks that effects have
/// left.
class ParticleRenderer {
public:
    explicit ParticleRenderer(SceneNode parent);

    void show(const SceneContent& content);
    void updateForCamera(const OrbitCamera& camera, Quality quality);

private:
    std::vector<Particle> m_particles;
    DrawBatch m_batch;
    DrawBatch m_marks;
};

} // namespace sandtable::viewport
