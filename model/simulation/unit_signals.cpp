#include "model/simulation/unit_signals.h"

#include "model/simulation/flight.h"

namespace sandtable {

UnitSignals signalsOf(const Battle& battle, const Frame& frame, UnitNumber unit) {
    const Units& units = frame.units;
    const UnitNumber target = units.target[unit];
    const bool aims = target != noUnit;
    const float reload = battle.roster.reload[unit];
    return {.distance = units.distance[unit],
            .speed = units.speed[unit],
            .aimYaw = aims ? wrapDegrees(headingOf(units.position[target] - units.position[unit]) -
                                         units.heading[unit])
                           : 0,
            .aimPitch = aims ? elevationOf(battle, units, unit, target) : 0,
            .reload = std::isfinite(reload) ? 1 - units.untilShot[unit] / reload : 0,
            .isFiring = aims && units.state[unit] == UnitState::Attack,
            .health = units.health[unit] / battle.armyOf(unit).stats.health,
            .altitude = units.altitude[unit],
            .time = static_cast<float>(frame.number) * battle.stepSeconds};
}

} // namespace sandtable
