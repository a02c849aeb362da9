#pragma once

#include "viewport/scene/crowd.h"
#include "viewport/scene/frame_guide.h"
#include "viewport/scene/ground.h"
#include "viewport/scene/ground_decals.h"
#include "viewport/scene/line_renderer.h"
#include "viewport/scene/markers.h"
#include "viewport/scene/particle_renderer.h"
#include "viewport/scene/posed_model_renderer.h"
#include "viewport/scene/scenery_renderer.h"

#include <deque>

namespace sandtable::viewport {

/// Holds the draw batches for everything in a `SceneContent`, and keeps them up to date.
class BattleScene {
public:
    /// The caches must outlive the scene.
    BattleScene(SceneNode root, RagdollCache& ragdolls, CollapseCache& collapses);

    /// Sets the content, making any batches that it needs.
    void show(const SceneContent& content);

    [[nodiscard]] const SceneContent& content() const { return m_content; }

    /// Updates what depends on the camera. Call it before each picture. `pixelRows` and
    /// `triangleBudget` are as for `Crowd::updateForCamera`.
    void updateForCamera(const OrbitCamera& camera, Quality quality, int pixelRows,
                         double triangleBudget);

private:
    SceneNode m_root;
    SceneContent m_content;
    DrawBatch m_sky;
    Ground m_ground;
    SceneryRenderer m_scenery;
    Crowd m_crowd;
    PosedModelRenderer m_posedModel;
    std::deque<PosedModelRenderer> m_furtherPosedModels;
    GroundDecals m_decals;
    ParticleRenderer m_particles;
    LineRenderer m_lines;
    Markers m_markers;
    FrameGuide m_frameGuide;
};

} // namespace sandtable::viewport
