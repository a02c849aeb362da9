#pragma once

#include "viewport/scene/ground_chunks.h"
#include "viewport/scene/ground_material.h"
#include "viewport/scene_content.h"

namespace sandtable::viewport {

/// Draws the landscape with its layers and its water, or else the grid.
class Ground {
public:
    explicit Ground(SceneNode parent) : m_parent(parent) {}

    void show(const SceneContent& content);
    void updateForCamera(const OrbitCamera& camera, Quality quality);

private:
    void showWater(const Battle& battle);
    void fillWater();

    SceneNode m_parent;
    BattlePtr m_battle;
    std::optional<GroundMaterial> m_material; ///< None for the grid.
    std::unique_ptr<DrawBatch> m_batch;
    std::unique_ptr<DrawBatch> m_water;
    GroundChunks m_chunks;
    std::vector<GroundChunkPtr> m_shownChunks;
};

} // namespace sandtable::viewport
