#pragma once

#include "viewport/backend/draw_batch.h"
#include "viewport/scene_content.h"

namespace sandtable::viewport {

/// Draws what lies on the ground under each unit: a blob shadow, a ring while the unit is selected,
/// and a ring in its team's colour if its model does not show that colour.
class GroundDecals {
public:
    explicit GroundDecals(SceneNode parent);

    /// Puts decals under the given units, and under walls in a draft.
    void show(const SceneContent& content, std::span<const UnitNumber> meshUnits, Quality quality);

private:
    DrawBatch m_batch;
};

} // namespace sandtable::viewport
