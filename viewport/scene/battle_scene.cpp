#include "viewport/scene/battle_scene.h"

#include "viewport/scene/ground_batch.h"

namespace sandtable {

BattleScene::BattleScene(Qt3DCore::QEntity* root)
    : m_root(root), m_sky(root, {"sky", Pass::Sky}, Triangles::square()), m_crowd(root),
      m_marks(root), m_strokes(root), m_markers(root) {}

void BattleScene::show(const SceneContent& content) {
    const Heightfield& ground = content.moment.battle->ground;
    if (m_groundShown != std::pair(ground, content.backdrop)) {
        m_groundShown = {ground, content.backdrop};
        m_ground = content.backdrop == Backdrop::Terrain
                       ? makeGroundBatch(m_root, ground)
                       : std::make_unique<Batch>(
                             m_root, Shader{"grid", Pass::Solid, {{"reach", ground.halfSize()}}},
                             Triangles::square());
    }
    m_crowd.show(content);
    m_marks.show(content);
    m_strokes.show(content);
    m_markers.show(content.overlay.markers);
}

} // namespace sandtable
