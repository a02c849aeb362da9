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
    const auto steps = static_cast<float>(frame.number - firedOn.value_or(0));
    return either(firedOn.has_value(), std::min(1.0F, steps * battle.stepSeconds / seconds), 1);
}

} // namespace

UnitSignals signalsOf(const Battle& battle, const Frame& frame, UnitNumber unit) {
    return signalsOf(battle, frame, UnitRange{unit, unit + 1}).front();
}

PerSquad<UnitSignals> signalsOf(const Battle& battle, const Frame& frame, UnitRange squad) {
    const Units& units = frame.units;
    PerSquad<bool> haveAims{};
    PerSquad<glm::vec2> offsets{};
    PerSquad<glm::vec2> slopes{};
    for (const UnitNumber unit : squad) {
        if (const std::optional<glm::vec3> aim = aimOf(battle, units, units, unit)) {
            haveAims[unit - squad.first] = true;
            offsets[unit - squad.first] = onGround(*aim) - units.position[unit];
            slopes[unit - squad.first] = slopeTo(battle, units, unit, *aim);
        }
    }
    const PerSquad<float> bearings = headingOfEach(offsets);
    const PerSquad<float> elevations = headingOfEach(slopes);

    PerSquad<UnitSignals> all;
    for (const UnitNumber unit : squad) {
        const int each = unit - squad.first;
        const Stats& stats = battle.armyOf(unit).stats;
        const bool aims = haveAims[each];
        all[each] = {
            .distance = units.distance[unit],
            .speed = units.speed[unit],
            .aimYaw = stats.turretPerStep > 0
                          ? units.gear[unit].turret
                          : either(aims, wrapDegrees(bearings[each] - units.heading[unit]), 0),
            .aimPitch = either(aims, std::min(89.0F, elevations[each] + stats.lob), 0),
            .reload = reloadOf(battle, frame, unit),
            .firing = static_cast<float>(int{aims} & int{units.state[unit] == UnitState::Attack}),
            .health = units.health[unit] / stats.health,
            .altitude = units.altitude[unit],
            .time = static_cast<float>(frame.number) * battle.stepSeconds};
    }
    return all;
}

} // namespace sandtable
