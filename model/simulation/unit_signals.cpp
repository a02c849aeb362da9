#include "model/simulation/unit_signals.h"

#include "model/simulation/aim.h"

namespace sandtable {

namespace {

/// A curve goes by the time since the last shot, so that a recoil ends although the fight has.
float reloadOf(const Battle& battle, const Frame& frame, UnitNumber unit) {
    const float seconds = battle.roster.reload[unit];
    if (!battle.armyOf(unit).look.curves) {
        return std::isfinite(seconds) ? 1 - frame.units.untilShot[unit] / seconds : 0;
    }
    const std::optional<int> firedOn = frame.units.gear[unit].firedOn;
    return firedOn ? std::min(1.0F, static_cast<float>(frame.number - *firedOn) *
                                        battle.stepSeconds / seconds)
                   : 1;
}

} // namespace

UnitSignals signalsOf(const Battle& battle, const Frame& frame, UnitNumber unit) {
    const Units& units = frame.units;
    const Stats& stats = battle.armyOf(unit).stats;
    const std::optional<glm::vec3> aim = aimOf(battle, units, units, unit);
    const float yaw =
        stats.turretPerStep > 0 ? units.gear[unit].turret
        : aim ? wrapDegrees(headingOf(onGround(*aim) - units.position[unit]) - units.heading[unit])
              : 0;
    return {.distance = units.distance[unit],
            .speed = units.speed[unit],
            .aimYaw = yaw,
            .aimPitch =
                aim ? std::min(89.0F, elevationOf(battle, units, unit, *aim) + stats.lob) : 0,
            .reload = reloadOf(battle, frame, unit),
            .firing = aim && units.state[unit] == UnitState::Attack ? 1.0F : 0.0F,
            .health = units.health[unit] / stats.health,
            .altitude = units.altitude[unit],
            .time = static_cast<float>(frame.number) * battle.stepSeconds};
}

} // namespace sandtable
