#include "model/presentation/camera_view.h"

#include "model/cameras/camera_transform.h"
#include "model/placement/placement.h"
#include "model/simulation/animation/skid.h"

namespace sandtable {
namespace {

glm::vec3 followedPointOfUnit(const Battle& battle, const Frame& frame, UnitNumber unit) {
    return shownFeetOf(battle, frame, unit) + glm::vec3(0, 0.6F * battle.heightOf(unit), 0);
}

/// The dead lose their weight gradually, so that a death does not jolt the camera. They keep a
/// little, so that the camera stays with an army that has fallen to the last man.
glm::vec3 followedPointOfArmy(const Battle& battle, const Frame& frame, const Army& army) {
    constexpr float secondsToLeave = 3;
    constexpr double leastWeight = 1e-3;
    glm::dvec3 sum(0);
    double total = 0;
    for (const UnitNumber unit : army.units()) {
        const UnitState state = frame.units.state[unit];
        const float gone =
            state == UnitState::Unmade ? 1
            : state == UnitState::Dead
                ? glm::smoothstep(0.0F, secondsToLeave, secondsSinceDeath(battle, frame, unit))
                : 0;
        const double weight = std::max<double>(leastWeight, 1 - gone);
        sum += glm::dvec3(followedPointOfUnit(battle, frame, unit)) * weight;
        total += weight;
    }
    return sum / total;
}

/// Returns smooth noise from -1 to 1, which turns about once between whole values of `time`.
float tremorAt(float time, HashRng rng) {
    const auto step = static_cast<int>(std::floor(time));
    return glm::mix(rng.with(step).signedUniform(), rng.with(step + 1).signedUniform(),
                    glm::smoothstep(0.0F, 1.0F, glm::fract(time)));
}

/// Returns the degrees of heading, pitch and roll that the shake adds: a sway with a tremble on it.
glm::vec3 shakeOf(const Camera& camera, const Battle& battle, const Frame& frame) {
    const float seconds = battle.secondsSince(0, frame);
    const auto along = [seconds](int axis) {
        return 0.65F * tremorAt(2.3F * seconds, HashRng(axis)) +
               0.35F * tremorAt(9.1F * seconds, HashRng(axis + 3));
    };
    return glm::vec3(along(0), along(1), along(2) / 2) *
           camera.viewpointAt(frame.time(), *battle.project->fps).shake;
}

Viewpoint turnedAboutEye(Viewpoint viewpoint, glm::vec3 degrees) {
    if (degrees == glm::vec3(0)) {
        return viewpoint;
    }
    const glm::vec3 eye = eyeOf(viewpoint);
    viewpoint.heading += degrees.x;
    viewpoint.pitch = std::clamp(viewpoint.pitch + degrees.y, -steepestView, steepestView);
    viewpoint.roll += degrees.z;
    viewpoint.focus = eye + forwardOf(viewpoint) * viewpoint.distance;
    return viewpoint;
}

} // namespace

std::optional<glm::vec3> followedPointOf(const Camera& camera, const Battle& battle,
                                         const Frame& frame) {
    const Placement* placement = camera.follow->in(*battle.project);
    const std::optional<ArmyNumber> number =
        placement ? battle.armyOf(placement->id) : std::nullopt;
    if (!number || battle.armies[*number].count == 0) {
        return std::nullopt;
    }
    const Army& army = battle.armies[*number];
    return camera.soldier.isSet() && *camera.soldier < army.count
               ? followedPointOfUnit(battle, frame, army.firstUnit + *camera.soldier)
               : followedPointOfArmy(battle, frame, army);
}

Viewpoint viewpointOf(const Camera& camera, const Battle& battle, const Frame& frame) {
    Viewpoint viewpoint = camera.viewpointAt(frame.time(), *battle.project->fps);
    viewpoint.focus = followedPointOf(camera, battle, frame).value_or(viewpoint.focus);
    return turnedAboutEye(keptAbove(viewpoint, battle.ground), shakeOf(camera, battle, frame));
}

Viewpoint withoutShake(const Viewpoint& viewpoint, const Camera& camera, const Battle& battle,
                       const Frame& frame) {
    return turnedAboutEye(viewpoint, -shakeOf(camera, battle, frame));
}

} // namespace sandtable
