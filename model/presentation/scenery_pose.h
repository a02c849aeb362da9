#pragma once

#include "model/battle/frame.h"
#include "model/environment/scenery_group.h"

namespace sandtable {

/// Where each item of a battle's scenery stands or lies on one frame.
class SANDTABLE_API SceneryPose {
public:
    SceneryPose(const Battle& battle, const Frame& frame);

    /// `group` is an index in `World::scenery`, and `item` one in that group's items.
    [[nodiscard]] bool isFlattened(int group, int item) const {
        return m_tilts.contains({group, item});
    }
    [[nodiscard]] Transform transformOf(int group, int item) const;

private:
    const World& m_world;
    std::map<std::pair<int, int>, glm::quat> m_tilts;
};

} // namespace sandtable
