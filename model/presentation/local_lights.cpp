#include "model/presentation/local_lights.h"

#include "model/animation/baked_skin.h"
#include "model/core/color.h"
#include "model/geometry/heading.h"
#include "model/presentation/effect_particles.h"
#include "model/presentation/unit_pose.h"

namespace sandtable {
namespace {

/// Against real daylight no lamp would show, so this many candela count as bright at a metre.
constexpr float candelaOfWhite = 12;
/// The same for a curve's lamp, whose intensity is about 1.
constexpr float brightnessOfLamp = 25;

template <class Thing, class PositionOf>
void keepNearest(std::vector<Thing>& things, glm::vec3 point, std::size_t most,
                 PositionOf positionOf) {
    std::ranges::stable_sort(things, {}, [&](const Thing& thing) {
        return glm::distance(std::invoke(positionOf, thing), point);
    });
    things.resize(std::min(things.size(), most));
}

/// The distance at which a light has become too faint to see.
float reachOf(glm::vec3 color) {
    return 8 * std::sqrt(std::max({color.r, color.g, color.b}));
}

void addLightsOf(const UnitPose& unit, std::vector<LocalLight>& lights) {
    const PosedModel pose = unit.posedModel();
    const glm::mat4 toWorld = unit.worldTransform().matrix();
    const auto add = [&](int node, glm::vec3 color, glm::vec3 direction,
                         std::optional<float> radians) {
        const glm::mat4 matrix = toWorld * pose.nodes[node];
        const glm::vec3 beam = glm::mat3(matrix) * direction;
        const bool isSpot = radians && beam != glm::vec3(0);
        lights.push_back({matrix[3], reachOf(color), color,
                          isSpot ? glm::normalize(beam) : glm::vec3(0),
                          isSpot ? std::cos(*radians) : -2});
    };
    for (const Light& light : pose.model->lights) {
        if (light.kind != Light::Kind::Directional) {
            add(light.node, light.color * light.intensity / candelaOfWhite, {0, 0, -1},
                light.kind == Light::Kind::Spot ? std::optional(light.outerCone) : std::nullopt);
            lights.back().reach =
                light.range > 0 ? std::min(light.range, lights.back().reach) : lights.back().reach;
        }
    }
    for (const Lamp& lamp : pose.lamps) {
        add(lamp.node, lamp.color * lamp.intensity * brightnessOfLamp, lamp.direction,
            lamp.outerAngle ? std::optional(glm::radians(*lamp.outerAngle)) : std::nullopt);
    }
}

} // namespace

std::vector<LocalLight> lightsNear(const Battle& battle, const Frame& frame, glm::vec3 point,
                                   std::size_t most) {
    std::vector<UnitNumber> bearers;
    for (const UnitBatch& batch : battle.batches) {
        const bool mayShine =
            batch.appearance.curves || !batch.appearance.bakedSkin->model->lights.empty();
        for (const UnitNumber unit : mayShine ? batch.units() : UnitRange()) {
            if (frame.units.isAlive(unit) && battle.isSeen(unit, frame)) {
                bearers.push_back(unit);
            }
        }
    }
    keepNearest(bearers, point, 4 * most, [&](UnitNumber unit) { return frame.units.feet(unit); });
    std::vector<LocalLight> lights;
    for (const UnitNumber unit : bearers) {
        addLightsOf(UnitPose(battle, frame, unit), lights);
    }
    forEachPlayingEffect(battle, frame, [&](const Effect& effect, const Cue& cue, float seconds) {
        const float left = std::min(1.0F, (effect.seconds() - seconds) / toFloat(effect.life));
        const float flicker =
            0.85F + 0.15F * std::sin(23 * seconds + cue.position.x) * std::sin(9 * seconds);
        const float reach = toFloat(effect.light);
        lights.push_back({cue.position + glm::vec3(0, toFloat(effect.height) + reach / 12, 0),
                          reach, linearColor(*effect.color) * squared(reach / 4 * left) * flicker});
    });
    std::erase_if(lights, [](const LocalLight& light) { return !(light.reach > 0); });
    keepNearest(lights, point, most, &LocalLight::position);
    return lights;
}

} // namespace sandtable
