#pragma once

#include "viewport/backend/draw_batch.h"
#include "viewport/scene_content.h"

namespace sandtable::viewport {

/// What lies under each unit: its contact shadow, a ring while it is selected, and one in its
/// team's colour if its model has nowhere to wear that.
class GroundMarks {
public:
    explicit GroundMarks(SceneNode parent);

    /// Under those units, and under the walls.
    void show(const SceneContent& content, std::span<const UnitNumber> near);

private:
    DrawBatch m_batch;
};

} // namespace sandtable::viewport
