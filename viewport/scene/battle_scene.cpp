#include "viewport/scene/battle_scene.h"

namespace sandtable {

BattleScene::BattleScene(Qt3DCore::QEntity* root)
    : m_root(root), m_sky(root, {"sky", Pass::Sky}, Triangles::square()), m_ground(root),
      m_crowd(root), m_exhibit(root), m_marks(root), m_puffs(root), m_strokes(root),
      m_markers(root) {}

void BattleScene::show(const SceneContent& content) {
    m_content = content;
    m_ground.show(content);
    m_crowd.show(content);
    m_exhibit.show(content.exhibit);
    while (m_furtherExhibits.size() < content.furtherExhibits.size()) {
        m_furtherExhibits.emplace_back(m_root);
    }
    for (std::size_t index = 0; index < m_furtherExhibits.size(); ++index) {
        m_furtherExhibits[index].show(
            index < content.furtherExhibits.size() ? content.furtherExhibits[index] : nullptr);
    }

    m_puffs.show(content.moment);
    m_strokes.show(content);
    m_markers.show(content.overlay.markers);
}

void BattleScene::aim(const OrbitCamera& camera, int pixelRows, double triangles) {
    m_marks.show(m_content, m_crowd.aim(m_content, camera, pixelRows, triangles));
    m_markers.aim(camera);
}

} // namespace sandtable
