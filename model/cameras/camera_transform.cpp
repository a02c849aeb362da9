#include "model/cameras/camera_transform.h"

#include "model/geometry/heading.h"
#include "model/geometry/trigonometry.h"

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
    return {eyeOf(viewpoint), rotationAbout(glm::vec3(0, 1, 0), viewpoint.heading + 180) *
                                  rotationAbout(glm::vec3(1, 0, 0), -viewpoint.pitch) *
                                  rotationAbout(glm::vec3(0, 0, 1), -viewpoint.roll)};
}

float focalLengthOf(const Viewpoint& viewpoint, float sensorHeight) {
    return sensorHeight / 2 / std::tan(glm::radians(viewpoint.fieldOfView) / 2);
}

float fStopOf(const Viewpoint& viewpoint, float sensorHeight) {
    constexpr float sharpest = 1000;
    const float focalLength = focalLengthOf(viewpoint, sensorHeight);
    const float aperture =
        viewpoint.backgroundBlur * viewpoint.distance * sensorHeight / focalLength;
    return focalLength / std::max(aperture, focalLength / sharpest);
}

} // namespace sandtable
