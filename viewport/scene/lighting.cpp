#include "viewport/scene/lighting.h"

#include "model/presentation/daylight.h"
#include "model/presentation/local_lights.h"

namespace sandtable::viewport {
namespace {

constexpr std::size_t mostLocalLights = 8; // As many as shading.glsl has room for.

/// The near area is round the focus, and the far one reaches on beyond it unless the near one is
/// large.
std::pair<ShadowArea, ShadowArea> shadowAreasFor(const OrbitCamera& camera, float terrainSize) {
    const float widest = std::max(200.0F, terrainSize);
    const float seen = camera.distance * camera.fieldOfView / OrbitCamera().fieldOfView;
    const float near = std::clamp(1.5F * seen, 16.0F, widest);
    const float far = std::max(180.0F, 3.5F * near);
    const glm::vec3 ahead = camera.forward() * glm::vec3(1, 0, 1);
    return {{camera.focus, near}, {camera.focus + ahead * (0.6F * far), near < widest ? far : 0}};
}

} // namespace

void applyLighting(const SceneContent& content, const OrbitCamera& camera, Quality quality,
                   RenderEngine& engine) {
    const auto& [battle, frame, past] = content.battleFrame;
    const Daylight day(battle->project->environment());
    const auto [nearArea, farArea] = content.backdrop == Backdrop::Terrain
                                         ? shadowAreasFor(camera, battle->ground.size())
                                         : std::pair<ShadowArea, ShadowArea>();
    std::vector<LocalLight> lights;
    if (quality == Quality::Fine) {
        lights = lightsNear(*battle, *frame, camera.focus, mostLocalLights);
        std::vector<glm::vec4> values;
        for (const LocalLight& light : lights) {
            values.insert(values.end(), {{light.position, light.reach},
                                         {light.color, 0},
                                         {light.direction, light.edgeCosine}});
        }
        values.resize(3 * mostLocalLights, glm::vec4(0));
        engine.setSharedUniform("localLights[0]", values);
        engine.setShadowAreas(nearArea, farArea, day.towardsLight);
    }
    // The order is that of daylight.glsl.
    engine.setSharedUniform("daylight[0]",
                            std::vector<glm::vec4>{{day.towardsLight, day.hazeMetres},
                                                   {day.sunlight, day.cloud},
                                                   {day.skylight, battle->secondsSince(0, *frame)},
                                                   {day.groundLight, lights.size()},
                                                   {day.zenith, day.wind.x},
                                                   {day.horizon, day.wind.y},
                                                   {day.sunwardHorizon, 0},
                                                   {day.towardsSun, 0},
                                                   {nearArea.centre, nearArea.radius}});
}

} // namespace sandtable::viewport
