#include "viewport/picking.h"

#include "model/simulation/shots.h"

#include <glm/geometric.hpp>

namespace sandtable {
namespace {

/// A length past which a ray has left the terrain behind.
float reachOf(const Heightfield& ground, const Ray& ray) {
    return glm::length(ray.origin) + 2 * ground.size();
}

} // namespace

std::optional<glm::vec3> pickGround(const Heightfield& ground, const Ray& ray) {
    const float reach = reachOf(ground, ray);
    const std::optional<float> share = ground.firstHit(ray.origin, ray.at(reach));
    return share > 0.0F ? std::optional(ray.at(*share * reach)) : std::nullopt;
}

UnitNumber pickUnit(const Moment& moment, const OrbitCamera& camera, QPointF pixel) {
    constexpr float leastPixels = 5;
    const Battle& battle = *moment.battle;
    const Units& units = moment.frame->units;
    const Ray ray = camera.rayThrough(pixel);
    const glm::vec3 end =
        pickGround(battle.ground, ray).value_or(ray.at(reachOf(battle.ground, ray)));

    UnitNumber picked = noUnit;
    float nearest = 1;
    for (UnitNumber unit = 0; unit < battle.unitCount(); ++unit) {
        const float least =
            leastPixels * camera.pixelSize(glm::distance(units.feet(unit), ray.origin));
        const float height = battle.heightOf(unit);
        const glm::vec2 size = units.isAlive(unit) ? glm::vec2(battle.radiusOf(unit), height)
                                                   : glm::vec2(height / 2, height / 5);
        const std::optional<float> entry =
            enterBody(ray.origin, end, units.feet(unit), std::max(size.x, least), size.y);
        if (entry && *entry <= nearest) {
            nearest = *entry;
            picked = unit;
        }
    }
    return picked;
}

Bounds boundsOfUnits(const Moment& moment, const std::function<bool(UnitNumber)>& isChosen) {
    Bounds bounds;
    for (UnitNumber unit = 0; unit < moment.battle->unitCount(); ++unit) {
        if (isChosen(unit)) {
            const float height = moment.battle->heightOf(unit);
            bounds.add(moment.frame->units.feet(unit) - glm::vec3(height, 0, height) / 2.0F);
            bounds.add(moment.frame->units.feet(unit) + glm::vec3(height / 2, height, height / 2));
        }
    }
    return bounds;
}

Bounds boundsOfBattle(const Moment& moment) {
    Bounds bounds = boundsOfUnits(moment, [](UnitNumber) { return true; });
    if (bounds.isEmpty()) {
        const Heightfield& ground = moment.battle->ground;
        bounds.add(ground.surfaceAt(glm::vec2(-ground.halfSize())));
        bounds.add(ground.surfaceAt(glm::vec2(ground.halfSize())));
    }
    return bounds;
}

} // namespace sandtable
