#include "model/simulation/stance.h"

#include "model/simulation/animation.h"

#include <algorithm>

namespace sandtable {
namespace {

constexpr glm::vec3 up(0, 1, 0);
constexpr float fallSeconds = 0.5F;
constexpr float mostTwist = 50; // Degrees, as he falls; or a rank would lie like sardines.

Pose poseAt(const Model& model, ClipPhase moment, Pose pose) {
    if (const std::optional<int> clip = moment.index()) {
        applyClip(model.clips[*clip], moment.phase * model.clips[*clip].seconds, pose);
    }
    return pose;
}

/// The shortest turn that takes +Y to the normal, which must point upwards.
glm::quat leanTo(glm::vec3 normal) {
    return glm::normalize(glm::quat(1 + normal.y, glm::cross(up, normal)));
}

} // namespace

float fallenShare(const Battle& battle, const Frame& frame, UnitNumber unit) {
    if (frame.units.isAlive(unit)) {
        return 0;
    }
    const auto steps = static_cast<float>(frame.number - frame.units.diedOn[unit]);
    const bool hasAlwaysLain = battle.directionsOf(unit, 0).state == UnitState::Dead;
    return hasAlwaysLain ? 1 : std::min(1.0F, steps * battle.stepSeconds / fallSeconds);
}

Transform stanceOf(const Battle& battle, const Frame& frame, UnitNumber unit) {
    const Army& army = battle.armyOf(unit);
    const Units& units = frame.units;
    const float fallen = fallenShare(battle, frame, unit);

    // Whatever its tilt, a body comes to lie along the ground. A flyer levels out as it lifts off.
    const float lean = std::max(army.stats.tilt, fallen) * std::max(0.0F, 1 - units.altitude[unit]);
    const glm::vec3 normal =
        glm::normalize(glm::mix(up, battle.ground.normalAt(units.position[unit]), lean));
    const float twist =
        fallen == 0 ? 0 : fallen * mostTwist * battle.diceOf(unit, Purpose::Fall).signedShare();
    glm::quat rotation =
        leanTo(normal) * glm::angleAxis(glm::radians(units.heading[unit] + twist), up);
    if (units.pitch[unit] != 0) {
        rotation *= glm::angleAxis(glm::radians(-units.pitch[unit]), glm::vec3(1, 0, 0));
    }
    if (army.look.clipsFor(UnitState::Dead).empty()) {
        rotation *= glm::angleAxis(glm::radians(-86 * fallen * fallen), glm::vec3(1, 0, 0));
    }
    const bool isHidden = battle.directionsOf(unit, frame.number).isHidden;
    return {units.feet(unit), rotation,
            glm::vec3(isHidden ? 0 : army.look.scale * battle.roster.size[unit])};
}

Pose poseOf(const Battle& battle, const Frame& frame, UnitNumber unit, const Pose& rest) {
    const Model& model = *battle.armyOf(unit).look.figure->model;
    const Animation& animation = frame.units.animation[unit];
    Pose pose = poseAt(model, animation.current, rest);
    if (const float fading = fadingShare(battle, animation, frame.number); fading > 0) {
        const Pose previous = poseAt(model, animation.previous, rest);
        for (std::size_t node = 0; node < pose.size(); ++node) {
            pose[node] = blend(pose[node], previous[node], fading);
        }
    }
    return pose;
}

std::vector<glm::vec3> verticesOf(const Battle& battle, const Frame& frame, UnitNumber unit) {
    const Figure& figure = *battle.armyOf(unit).look.figure;
    const ClipPhase now = frame.units.animation[unit].current;
    const Clip rest;
    const Clip& clip = now.index() ? figure.model->clips[now.clip] : rest;
    std::vector<glm::vec3> points = posedPositions(
        *figure.model, figure.rig, clip, now.phase * clip.seconds, allVertices(*figure.model));
    const glm::mat4 stance = stanceOf(battle, frame, unit).matrix();
    for (glm::vec3& point : points) {
        point = stance * glm::vec4(point, 1);
    }
    return points;
}

std::optional<Tracer> tracerOf(const Battle& battle, const Frame& frame, const Shot& shot) {
    constexpr float longest = 3;
    constexpr float metresToJoin = 8;
    const Army& army = battle.armyOf(shot.shooter);
    if (!army.stats.tracer || battle.directionsOf(shot.shooter, frame.number).isHidden) {
        return std::nullopt;
    }
    // A shot starts inside its shooter. Without a muzzle, it shows from where a barrel would end.
    const glm::vec3 origin = shot.position - shot.direction * shot.flown;
    const glm::vec3 barrel = army.look.muzzle
                                 ? glm::vec3(stanceOf(battle, frame, shot.shooter).matrix() *
                                             glm::vec4(*army.look.muzzle, 1)) -
                                       origin
                                 : shot.direction * battle.heightOf(shot.shooter) / 2.0F;
    const float start = glm::dot(barrel, shot.direction);
    const auto at = [&](float flown) {
        return origin + shot.direction * flown +
               (barrel - shot.direction * start) *
                   std::max(0.0F, 1 - (flown - start) / metresToJoin);
    };
    if (shot.flown <= start) {
        return std::nullopt;
    }
    return Tracer{at(std::max(start, shot.flown - longest)), at(shot.flown)};
}

} // namespace sandtable
