#pragma once

#include "viewport/scene/crowd.h"
#include "viewport/scene/exhibit.h"
#include "viewport/scene/ground.h"
#include "viewport/scene/ground_marks.h"
#include "viewport/scene/markers.h"
#include "viewport/scene/puffs.h"
#include "viewport/scene/strokes.h"

#include <deque>

namespace sandtable {

/// Everything that is seen of a moment of a battle.
class BattleScene {
public:
    explicit BattleScene(Qt3DCore::QEntity* root);

    void show(const SceneContent& content);
    /// See `Crowd::aim`.
    void aim(const OrbitCamera& camera, int pixelRows, double triangles);

private:
    Qt3DCore::QEntity* m_root;
    SceneContent m_content;
    Batch m_sky;
    Ground m_ground;
    Crowd m_crowd;
    Exhibit m_exhibit;
    std::deque<Exhibit> m_furtherExhibits;
    GroundMarks m_marks;
    Puffs m_puffs;
    Strokes m_strokes;
    Markers m_markers;
};

} // namespace sandtable
