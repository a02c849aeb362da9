#include "viewport/scene/battle_scene.h"

#include "viewport/scene/ground_batch.h"

namespace sandtable {

BattleScene::BattleScene(Qt3DCore::QEntity* root)
    : m_root(root), m_sky(root, {"sky", Pass::Sky}, Triangles::square()), m_crowd(root),
      m_marks(root), m_strokes(root) {}

bool BattleScene::show(const Moment& moment, const Highlight& highlight) {
    const bool hasNewGround = m_groundShown != moment.battle->ground;
    if (hasNewGround) {
        m_groundShown = moment.battle->ground;
        m_ground = makeGroundBatch(m_root, *m_groundShown);
    }
    m_marks.show(moment, highlight);
    m_strokes.show(moment, highlight);
    return m_crowd.show(moment, highlight) || hasNewGround;
}

} // namespace sandtable
