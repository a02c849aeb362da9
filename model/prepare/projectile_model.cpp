#include "model/prepare/projectile_model.h"

#include "model/animation/baked_skin.h"
#include "model/animation/pose.h"

namespace sandtable {

ProjectileModel projectileModelOf(std::shared_ptr<const BakedSkin> bakedSkin, float metres) {
    constexpr float shareOfEnd = 0.02F;
    const Bounds bounds = bakedSkin->bounds;
    const glm::vec3 size = bounds.isEmpty() ? glm::vec3(0) : bounds.size();
    const int axis = size.z >= std::max(size.x, size.y) ? 2 : size.y >= size.x ? 1 : 0;
    if (size[axis] == 0) {
        return {std::move(bakedSkin)};
    }
    Bounds lowEnd;
    Bounds highEnd;
    for (const glm::vec3 point : posedPositions(*bakedSkin->model, Clip(), 0)) {
        const float share = (point[axis] - bounds.low[axis]) / size[axis];
        if (share < shareOfEnd || share > 1 - shareOfEnd) {
            (share < shareOfEnd ? lowEnd : highEnd).add(point);
        }
    }
    const bool pointsDown = glm::length(lowEnd.size()) < glm::length(highEnd.size());
    glm::vec3 forward(0);
    forward[axis] = pointsDown ? -1 : 1;
    return {std::move(bakedSkin), glm::quat(forward, glm::vec3(0, 0, 1)),
            (pointsDown ? lowEnd : highEnd).centre(), metres / size[axis]};
}

} // namespace sandtable
