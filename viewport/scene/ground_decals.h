#pragma once

#include "viewport/backend/draw_batch.h"
#include "viewport/scene_content.h"

namespace sandtable::viewport {

/// Draws what lies on the ground under each unit: a blob shadow, a ring while the unit is selected,
/// and a ring in its team's colour if its model does not show that colour.
class GroundDecals {
public:
    explicit GroundDecals(SceneNode parent);

    /// Puts decals under the given units, and under walls unless the content has shadow mapping.
    void show(const SceneContent& content, std::span<const UnitNumber> meshUnits);

private:
    DrawBatch m_batch;
};

} // namespace sandtable::viewport
