#pragma once

#include "viewport/scene/crowd.h"
#include "viewport/scene/ground.h"
#include "viewport/scene/ground_marks.h"
#include "viewport/scene/line_renderer.h"
#include "viewport/scene/markers.h"
#include "viewport/scene/particle_renderer.h"
#include "viewport/scene/posed_model_renderer.h"

#include <deque>

namespace sandtable::viewport {

/// Everything that is seen of a moment of a battle.
class BattleScene {
public:
    explicit BattleScene(SceneNode root);

    void show(const SceneContent& content);
    /// See `Crowd::updateForCamera`.
    void updateForCamera(const OrbitCamera& camera, int pixelRows, double triangles);

private:
    SceneNode m_root;
    SceneContent m_content;
    DrawBatch m_sky;
    Ground m_ground;
    Crowd m_crowd;
    PosedModelRenderer m_posedModel;
    std::deque<PosedModelRenderer> m_furtherPosedModels;
    GroundMarks m_marks;
    ParticleRenderer m_particles;
    LineRenderer m_lines;
    Markers m_markers;
};

} // namespace sandtable::viewport
