#include "model/simulation/curve_play.h"

#include "model/simulation/unit_signals.h"

namespace sandtable {
namespace {

float valueOf(const CurveRig::Wire& wire, const UnitSignals& own) {
    return own[wire.source] * wire.scale + wire.offset;
}

inline glm::vec3 valuesOf(const std::array<CurveRig::Wire, 3>& wires, const UnitSignals& own) {
    return {valueOf(wires[0], own), valueOf(wires[1], own), valueOf(wires[2], own)};
}

std::size_t firstCurveOf(const Army& army, UnitNumber unit) {
    return army.firstCurve + (unit - army.firstUnit) * army.look.curves->wires.size();
}

void follow(const Response& response, const CurveRig::Wire& wire, glm::vec3 values, float seconds,
            glm::vec3& smoothed) {
    Following state{.x = smoothed};
    // An aim that passes behind the unit is followed the short way.
    const float turn = 360 * std::abs(wire.scale);
    if (wire.source == UnitSignal::AimYaw && std::abs(values.x - state.x.x) > turn / 2) {
        state.x.x += std::copysign(turn, values.x - state.x.x);
    }
    response.step(state, values, seconds);
    smoothed = {wire.source == UnitSignal::Distance ? values.x : state.x.x, state.x.y, state.x.z};
}

} // namespace

void startCurves(const Battle& battle, UnitNumber unit, Frame& first) {
    const CurveRig& rig = *battle.armyOf(unit).look.curves;
    const UnitSignals own = signalsOf(battle, first, unit);
    for (std::size_t index = 0; index < rig.wires.size(); ++index) {
        const Response& response = rig.mechanism.responses[index];
        first.units.curves.push_back(response.curve.fixedSignal.isSet()
                                         ? response.start().x
                                         : valuesOf(rig.wires[index], own));
    }
}

void playCurves(const Battle& battle, UnitRange units, Frame& next) {
    const Army& army = battle.armyOf(units.first);
    const CurveRig& rig = *army.look.curves;
    std::vector<UnitSignals> signalsOfEach;
    signalsOfEach.reserve(units.pastLast - units.first);
    for (const UnitNumber unit : units) {
        signalsOfEach.push_back(signalsOf(battle, next, unit));
    }
    // Curve by curve, since each then takes the same branches for unit after unit.
    for (std::size_t index = 0; index < rig.wires.size(); ++index) {
        const Response& response = rig.mechanism.responses[index];
        if (response.curve.fixedSignal.isSet()) {
            continue;
        }
        const std::array<CurveRig::Wire, 3> wires = rig.wires[index];
        const bool hasOneSignal = wires[1].scale == 0 && wires[2].scale == 0;
        const bool isUnsmoothed = hasOneSignal && wires[0].source == UnitSignal::Distance;
        std::size_t place = firstCurveOf(army, units.first) + index;
        for (const UnitSignals& own : signalsOfEach) {
            glm::vec3& smoothed = next.units.curves[place];
            const float first = valueOf(wires[0], own);
            if (isUnsmoothed) {
                smoothed.x = first;
            } else if (!hasOneSignal || first != smoothed.x) {
                const glm::vec3 values =
                    hasOneSignal ? glm::vec3(first, smoothed.y, smoothed.z) : valuesOf(wires, own);
                follow(response, wires[0], values, battle.stepSeconds, smoothed);
            }
            place += rig.wires.size();
        }
    }
}

std::vector<Following> curvesOf(const Battle& battle, const Frame& frame, UnitNumber unit) {
    const Army& army = battle.armyOf(unit);
    std::vector<Following> states(army.look.curves->wires.size());
    for (std::size_t index = 0; index < states.size(); ++index) {
        states[index].x = frame.units.curves[firstCurveOf(army, unit) + index];
    }
    return states;
}

float fedTo(const Battle& battle, const Frame& frame, UnitNumber unit, int signal) {
    return valueOf(battle.armyOf(unit).look.curves->wireOf(signal), signalsOf(battle, frame, unit));
}

} // namespace sandtable
