#include "model/simulation/stance.h"

#include "model/simulation/animation.h"
#include "model/simulation/articulated.h"
#include "model/simulation/garrison.h"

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

/// The share of its height at which it is drawn.
float squashOf(const Army& army, const Frame& frame, UnitNumber unit) {
    constexpr int stages = 4;
    const int until = frame.units.isAlive(unit) ? frame.number : frame.units.diedOn[unit];
    if (until < army.builtOn && (!army.look.chains || army.look.chains->stages.isEmpty())) {
        const std::int64_t stage = 1 + std::int64_t{until} * stages / army.builtOn;
        return static_cast<float>(stage) / (stages + 1);
    }
    return army.look.feigned == Stance::Kneeling && frame.units.isAlive(unit)
               ? statureOf(Stance::Kneeling)
               : 1;
}

/// As if it were seen.
Transform placeOf(const Battle& battle, const Frame& frame, UnitNumber unit) {
    const Army& army = battle.armyOf(unit);
    const Units& units = frame.units;
    const float fallen = army.look.isMachine() ? 0 : fallenShare(battle, frame, unit);

    // Whatever its tilt, a body comes to lie along the ground. A flyer levels out as it lifts off.
    const float lean = std::max(army.stats.tilt, fallen) * std::max(0.0F, 1 - units.altitude[unit]);
    const glm::vec3 normal =
        glm::normalize(glm::mix(up, battle.ground.normalAt(units.position[unit]), lean));
    const float twist =
        fallen == 0 ? 0 : fallen * mostTwist * battle.diceOf(unit, Purpose::Fall).signedShare();
    Transform place{units.feet(unit),
                    leanTo(normal) * glm::angleAxis(glm::radians(units.heading[unit] + twist), up),
                    glm::vec3(1, squashOf(army, frame, unit), 1) * army.look.scale *
                        battle.roster.size[unit]};
    const auto pitchBy = [&](float degrees) {
        place.rotation *= glm::angleAxis(glm::radians(-degrees), glm::vec3(1, 0, 0));
    };
    if (units.pitch[unit] != 0) {
        pitchBy(units.pitch[unit]);
    }
    const bool playsItsDeath = army.look.chains
                                   ? !army.look.chains->requestsOn(Occasion::Dead).empty()
                                   : !army.look.clipsFor(UnitState::Dead).empty();
    if (army.look.feigned == Stance::Prone && fallen < 1) {
        // His head is at his post.
        const float length = army.look.figure->bounds.size().y * place.scale.y * (1 - fallen);
        place.translation += place.rotation * glm::vec3(0, 0.1F, -0.85F) * length;
        pitchBy(-86 * (1 - fallen));
    }
    if (!playsItsDeath) {
        pitchBy(86 * fallen * fallen);
    }
    return place;
}

} // namespace

float fallenShare(const Battle& battle, const Frame& frame, UnitNumber unit) {
    if (frame.units.state[unit] != UnitState::Dead) {
        return 0;
    }
    const auto steps = static_cast<float>(frame.number - frame.units.diedOn[unit]);
    const bool hasAlwaysLain = battle.directionsOf(unit, 0).state == UnitState::Dead;
    return hasAlwaysLain ? 1 : std::min(1.0F, steps * battle.stepSeconds / fallSeconds);
}

Transform stanceOf(const Battle& battle, const Frame& frame, UnitNumber unit) {
    Transform place = placeOf(battle, frame, unit);
    place.scale *= battle.isSeen(unit, frame) ? 1 : 0;
    return place;
}

Pose poseOf(const Battle& battle, const Frame& frame, UnitNumber unit, const Pose& rest) {
    const Look& look = battle.armyOf(unit).look;
    if (look.isArticulated()) {
        return poseOf(articulationOf(battle, frame, unit));
    }
    const Model& model = *look.figure->model;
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

glm::vec3 muzzleOf(const Battle& battle, const Frame& frame, UnitNumber unit) {
    const int node = *battle.armyOf(unit).look.muzzleNode;
    return placeOf(battle, frame, unit).matrix() *
           articulationOf(battle, frame, unit).nodes[node][3];
}

glm::vec3 muzzleShownFor(const Battle& battle, const Frame& frame, const Shot& shot) {
    const Look& look = battle.armyOf(shot.shooter).look;
    const glm::vec3 origin = shot.after(-shot.flown);
    if (look.isArticulated() && look.muzzleNode) {
        return origin;
    }
    // A shot starts inside its shooter. Without a muzzle, it shows from where a barrel would end.
    return look.muzzle ? glm::vec3(placeOf(battle, frame, shot.shooter).matrix() *
                                   glm::vec4(*look.muzzle, 1))
                       : origin + shot.direction * battle.heightOf(shot.shooter) / 2.0F;
}

std::optional<Tracer> tracerOf(const Battle& battle, const Frame& frame, const Shot& shot) {
    constexpr float longest = 3;
    constexpr float metresToJoin = 8;
    const Army& army = battle.armyOf(shot.shooter);
    if (!army.stats.tracer || battle.directionsOf(shot.shooter, frame.number).isHidden) {
        return std::nullopt;
    }
    const glm::vec3 barrel = muzzleShownFor(battle, frame, shot) - shot.after(-shot.flown);
    const float start = glm::dot(barrel, shot.direction);
    const auto at = [&](float flown) {
        return shot.after(flown - shot.flown) +
               (barrel - shot.direction * start) *
                   std::max(0.0F, 1 - (flown - start) / metresToJoin);
    };
    if (shot.flown <= start) {
        return std::nullopt;
    }
    return Tracer{at(std::max(start, shot.flown - longest)), at(shot.flown)};
}

} // namespace sandtable
