#include "model/simulation/animation/unit_signals.h"

#include "model/battle/body_points.h"
#include "model/geometry/heading.h"

namespace sandtable {

namespace {

void copyBlock(const std::vector<float>& byUnit, UnitRange block, PerLane<float>& column) {
    std::copy_n(byUnit.begin() + block.first, block.count(), column.begin());
}

} // namespace

SignalBlock::SignalBlock(const Battle& battle, const Frame& frame, UnitRange block) {
    const Units& units = frame.units;
    copyBlock(units.distance, block, column(UnitSignal::Distance));
    copyBlock(units.speed, block, column(UnitSignal::Speed));
    copyBlock(units.altitude, block, column(UnitSignal::Altitude));
    copyBlock(units.health, block, column(UnitSignal::Health));
    const float fullHealth = toFloat(battle.batchOf(block.first).stats.health);
    for (float& health : column(UnitSignal::Health)) {
        health /= fullHealth;
    }
    column(UnitSignal::Time).fill(static_cast<float>(frame.number) * battle.stepSeconds);
    readAims(battle, units, block);
    readReloads(battle, frame, block);
}

void SignalBlock::readAims(const Battle& battle, const Units& units, UnitRange block) {
    const Stats& stats = battle.batchOf(block.first).stats;
    PerLane<std::int32_t> aims{};
    PerLane<glm::vec2> offsets{};
    PerLane<glm::vec2> slopes{};
    for (const UnitNumber unit : block) {
        if (const std::optional<glm::vec3> aim = aimOf(battle, units, units, unit)) {
            const int lane = unit - block.first;
            aims[lane] = 1;
            offsets[lane] = onGround(*aim) - units.position[unit];
            slopes[lane] = slopeTo(battle, units, unit, *aim);
            column(UnitSignal::Firing)[lane] = select(units.state[unit] == UnitState::Attack, 1, 0);
        }
    }
    const PerLane<float> elevations = headingOfEach(slopes);
    for (int lane = 0; lane < laneCount; ++lane) {
        const float pitch = elevations[lane] + toFloat(stats.lob);
        column(UnitSignal::AimPitch)[lane] =
            select(aims[lane] != 0, select(pitch < 89, pitch, 89), 0);
    }
    PerLane<float>& yaws = column(UnitSignal::AimYaw);
    if (stats.turretPerStep > 0) {
        for (const UnitNumber unit : block) {
            yaws[unit - block.first] = units.weapon[unit].turret;
        }
        return;
    }
    const PerLane<float> bearings = headingOfEach(offsets);
    copyBlock(units.heading, block, yaws);
    for (int lane = 0; lane < laneCount; ++lane) {
        yaws[lane] = select(aims[lane] != 0, bearings[lane] - yaws[lane], 0);
    }
    wrapEach(yaws);
}

/// For a unit with curves, the reload signal goes by the time since the last shot, so that a recoil
/// finishes even after the fight has ended.
void SignalBlock::readReloads(const Battle& battle, const Frame& frame, UnitRange block) {
    const bool hasCurves = battle.batchOf(block.first).appearance.curves != nullptr;
    for (const UnitNumber unit : block) {
        const float seconds = battle.constants.reload[unit];
        float& reload = column(UnitSignal::Reload)[unit - block.first];
        if (hasCurves) {
            const std::optional<int> firedOn = frame.units.rig[unit].firedOn;
            const auto steps = static_cast<float>(frame.number - firedOn.value_or(0));
            const float share = steps * battle.stepSeconds / seconds;
            reload = select((int{firedOn.has_value()} & int{share < 1}) != 0, share, 1);
        } else {
            reload = std::isfinite(seconds) ? 1 - frame.units.untilShot[unit] / seconds : 0;
        }
    }
}

UnitSignals signalsOf(const Battle& battle, const Frame& frame, UnitNumber unit) {
    const SignalBlock own(battle, frame, {unit, unit + 1});
    return {.distance = own[UnitSignal::Distance][0],
            .speed = own[UnitSignal::Speed][0],
            .aimYaw = own[UnitSignal::AimYaw][0],
            .aimPitch = own[UnitSignal::AimPitch][0],
            .reload = own[UnitSignal::Reload][0],
            .firing = own[UnitSignal::Firing][0],
            .health = own[UnitSignal::Health][0],
            .altitude = own[UnitSignal::Altitude][0],
            .time = own[UnitSignal::Time][0]};
}

} // namespace sandtable
