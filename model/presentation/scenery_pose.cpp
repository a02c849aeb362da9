#include "model/presentation/scenery_pose.h"

#include "model/geometry/heading.h"

namespace sandtable {

SceneryPose::SceneryPose(const Battle& battle, const Frame& frame) : m_world(battle.world) {
    for (const auto& [index, since, direction] : frame.flattened) {
        const ScenerySolid& solid = m_world.solids.all()[index];
        const SceneryGroup& group = *m_world.scenery[solid.group];
        const float height = std::max(0.1F, group.model.bakedSkin->bounds.size().y *
                                                group.model.scale * group.items[solid.item].size);
        // A tall thing takes longer to fall, and comes to lie along the ground.
        const float share =
            std::min(1.0F, battle.secondsSince(since, frame) / (0.45F * std::sqrt(height)));
        const float rise = battle.ground.heightAt(solid.position + direction * height) -
                           battle.ground.heightAt(solid.position);
        const float degrees = 84 - headingOf({rise, height});
        m_tilts[{solid.group, solid.item}] =
            glm::angleAxis(glm::radians(degrees * share * (0.3F + 0.7F * share)),
                           glm::vec3(direction.y, 0, -direction.x));
    }
}

Transform SceneryPose::transformOf(int group, int item) const {
    Transform transform = m_world.scenery[group]->transformOf(m_world.scenery[group]->items[item]);
    if (const auto tilt = m_tilts.find({group, item}); tilt != m_tilts.end()) {
        transform.rotation = tilt->second * transform.rotation;
    }
    return transform;
}

} // namespace sandtable
