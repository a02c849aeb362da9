#include "model/cameras/camera_transform.h"

#include "model/geometry/heading.h"

namespace sandtable {

glm::vec3 forwardOf(const Viewpoint& viewpoint) {
    const glm::vec2 dip = directionOf(viewpoint.pitch);
    const glm::vec2 level = directionOf(viewpoint.heading) * dip.y;
    return {level.x, -dip.x, level.y};
}

glm::vec3 eyeOf(const Viewpoint& viewpoint) {
    return viewpoint.focus - forwardOf(viewpoint) * viewpoint.distance;
}

Viewpoint keptAbove(Viewpoint viewpoint, const Heightfield& ground) {
    constexpr float clearance = 0.3F;
    for (; viewpoint.pitch < steepestView;
         viewpoint.pitch = std::min(steepestView, viewpoint.pitch + 0.5F)) {
        const glm::vec3 eye = eyeOf(viewpoint);
        const glm::vec2 spot = onGround(eye);
        if (ground.clamp(spot) != spot || eye.y > ground.heightAt(spot) + clearance) {
            break;
        }
    }
    return viewpoint;
}

Transform cameraTransformOf(const Viewpoint& viewpoint) {
    return {eyeOf(viewpoint),
            glm::angleAxis(glm::radians(viewpoint.heading + 180), glm::vec3(0, 1, 0)) *
                glm::angleAxis(glm::radians(-viewpoint.pitch), glm::vec3(1, 0, 0))};
}

} // namespace sandtable
