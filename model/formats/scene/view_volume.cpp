#include "model/formats/scene/view_volume.h"

#include "model/cameras/camera_transform.h"
#include "model/presentation/daylight.h"

namespace sandtable {

ViewVolume::ViewVolume(const Battle& battle, const ExportScope& scope, const Frame& frame)
    : m_margin(scope.viewMargin.value_or(0)) {
    const Viewpoint viewpoint = scope.cameras.front().viewpointOn(battle, frame);
    const Transform camera = cameraTransformOf(viewpoint);
    m_eye = camera.translation;
    m_halfHeight = std::tan(glm::radians(viewpoint.fieldOfView) / 2);
    const float halfWidth = m_halfHeight * battle.project->film().aspectRatio();
    m_inwards = {
        {{1, 0, -halfWidth}, {-1, 0, -halfWidth}, {0, 1, -m_halfHeight}, {0, -1, -m_halfHeight}}};
    for (glm::vec3& normal : m_inwards) {
        normal = camera.rotation * glm::normalize(normal);
    }
    const glm::vec3 light = Daylight(battle.project->environment()).towardsLight;
    m_shadow = -light / light.y;
}

bool ViewVolume::takesIn(glm::vec3 centre, float radius, float height) const {
    return std::ranges::all_of(m_inwards, [&](glm::vec3 normal) {
        return glm::dot(centre - m_eye, normal) +
                   std::max(0.0F, glm::dot(m_shadow, normal) * height) >
               -radius - m_margin;
    });
}

float ViewVolume::magnificationAt(glm::vec3 point) const {
    return takesIn(point, -m_margin)
               ? 1 / (2 * m_halfHeight * std::max(1.0F, glm::distance(point, m_eye)))
               : 0;
}

} // namespace sandtable
