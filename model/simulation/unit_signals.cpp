#include "model/simulation/unit_signals.h"

#include "model/simulation/aim.h"

namespace sandtable {

using enum UnitSignal;

namespace {

void copySquad(const std::vector<float>& byUnit, UnitRange squad, PerSquad<float>& column) {
    std::copy_n(byUnit.begin() + squad.first, squad.count(), column.begin());
}

} // namespace

SquadSignals::SquadSignals(const Battle& battle, const Frame& frame, UnitRange squad) {
    const Units& units = frame.units;
    copySquad(units.distance, squad, column(Distance));
    copySquad(units.speed, squad, column(Speed));
    copySquad(units.altitude, squad, column(Altitude));
    copySquad(units.health, squad, column(Health));
    const float fullHealth = battle.armyOf(squad.first).stats.health;
    for (float& health : column(Health)) {
        health /= fullHealth;
    }
    column(Time).fill(static_cast<float>(frame.number) * battle.stepSeconds);
    readAims(battle, units, squad);
    readReloads(battle, frame, squad);
}

void SquadSignals::readAims(const Battle& battle, const Units& units, UnitRange squad) {
    const Stats& stats = battle.armyOf(squad.first).stats;
    PerSquad<std::int32_t> aims{};
    PerSquad<glm::vec2> offsets{};
    PerSquad<glm::vec2> slopes{};
    for (const UnitNumber unit : squad) {
        if (const std::optional<glm::vec3> aim = aimOf(battle, units, units, unit)) {
            const int each = unit - squad.first;
            aims[each] = 1;
            offsets[each] = onGround(*aim) - units.position[unit];
            slopes[each] = slopeTo(battle, units, unit, *aim);
            column(Firing)[each] = either(units.state[unit] == UnitState::Attack, 1, 0);
        }
    }
    const PerSquad<float> elevations = headingOfEach(slopes);
    for (int each = 0; each < squadSize; ++each) {
        const float pitch = elevations[each] + stats.lob;
        column(AimPitch)[each] = either(aims[each] != 0, either(pitch < 89, pitch, 89), 0);
    }
    PerSquad<float>& yaws = column(AimYaw);
    if (stats.turretPerStep > 0) {
        for (const UnitNumber unit : squad) {
            yaws[unit - squad.first] = units.gear[unit].turret;
        }
        return;
    }
    const PerSquad<float> bearings = headingOfEach(offsets);
    copySquad(units.heading, squad, yaws);
    for (int each = 0; each < squadSize; ++each) {
        yaws[each] = either(aims[each] != 0, bearings[each] - yaws[each], 0);
    }
    wrapEach(yaws);
}

/// A curve goes by the time since the last shot, so that a recoil ends although the fight has.
void SquadSignals::readReloads(const Battle& battle, const Frame& frame, UnitRange squad) {
    const bool hasCurves = battle.armyOf(squad.first).look.curves.has_value();
    for (const UnitNumber unit : squad) {
        const float seconds = battle.roster.reload[unit];
        float& reload = column(Reload)[unit - squad.first];
        if (hasCurves) {
            const std::optional<int> firedOn = frame.units.gear[unit].firedOn;
            const auto steps = static_cast<float>(frame.number - firedOn.value_or(0));
            const float share = steps * battle.stepSeconds / seconds;
            reload = either((int{firedOn.has_value()} & int{share < 1}) != 0, share, 1);
        } else {
            reload = std::isfinite(seconds) ? 1 - frame.units.untilShot[unit] / seconds : 0;
        }
    }
}

UnitSignals signalsOf(const Battle& battle, const Frame& frame, UnitNumber unit) {
    const SquadSignals own(battle, frame, {unit, unit + 1});
    return {.distance = own[Distance][0],
            .speed = own[Speed][0],
            .aimYaw = own[AimYaw][0],
            .aimPitch = own[AimPitch][0],
            .reload = own[Reload][0],
            .firing = own[Firing][0],
            .health = own[Health][0],
            .altitude = own[Altitude][0],
            .time = own[Time][0]};
}

} // namespace sandtable
