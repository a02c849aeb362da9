#include "viewport/scene/battle_scene.h"

#include "viewport/scene/noise_image.h"

namespace sandtable::viewport {

BattleScene::BattleScene(SceneNode root, RagdollCache& ragdolls, CollapseCache& collapses)
    : m_root(root),
      m_sky(root, {"sky", Pass::Sky, {{"noise", makeNoiseTexture()}}}, Geometry::quad()),
      m_ground(root), m_scenery(root), m_crowd(root, ragdolls, collapses), m_posedModel(root),
      m_decals(root), m_particles(root), m_lines(root), m_markers(root), m_frameGuide(root) {}

void BattleScene::show(const SceneContent& content) {
    m_content = content;
    m_ground.show(content);
    m_scenery.show(content);
    m_crowd.show(content);
    m_posedModel.show(content.posedModel);
    while (m_furtherPosedModels.size() < content.furtherPosedModels.size()) {
        m_furtherPosedModels.emplace_back(m_root);
    }
    for (std::size_t index = 0; index < m_furtherPosedModels.size(); ++index) {
        m_furtherPosedModels[index].show(index < content.furtherPosedModels.size()
                                             ? content.furtherPosedModels[index]
                                             : nullptr);
    }

    m_particles.show(content);
    m_lines.show(content);
    m_markers.show(content.overlay.markers);
}

void BattleScene::updateForCamera(const OrbitCamera& camera, Quality quality, int pixelRows,
                                  double triangleBudget) {
    m_ground.updateForCamera(camera, quality);
    m_scenery.updateForCamera(m_content, camera, quality, pixelRows, triangleBudget);
    m_particles.updateForCamera(camera, quality);
    m_decals.show(m_content, m_crowd.updateForCamera(m_content, camera, pixelRows, triangleBudget),
                  quality);
    m_markers.updateForCamera(camera);
    m_frameGuide.updateForCamera(camera);
}

} // namespace sandtable::viewport
