#pragma once

#include "viewport/scene/crowd.h"
#include "viewport/scene/ground_marks.h"
#include "viewport/scene/strokes.h"

namespace sandtable {

/// Everything that is seen of a moment of a battle.
class BattleScene {
public:
    explicit BattleScene(Qt3DCore::QEntity* root);

    /// Returns whether it made new batches, which Qt3D needs a further frame to take up.
    bool show(const Moment& moment, const Highlight& highlight);

private:
    Qt3DCore::QEntity* m_root;
    Batch m_sky;
    std::optional<Heightfield> m_groundShown;
    std::unique_ptr<Batch> m_ground;
    Crowd m_crowd;
    GroundMarks m_marks;
    Strokes m_strokes;
};

} // namespace sandtable
