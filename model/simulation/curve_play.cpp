#include "model/simulation/curve_play.h"

#include "model/simulation/unit_signals.h"

namespace sandtable {
namespace {

float valueOf(const CurveRig::Wire& wire, const UnitSignals& own) {
    return own[wire.source] * wire.scale + wire.offset;
}

glm::vec3 valuesOf(const std::array<CurveRig::Wire, 3>& wires, const UnitSignals& own) {
    return {valueOf(wires[0], own), valueOf(wires[1], own), valueOf(wires[2], own)};
}

std::size_t firstCurveOf(const Army& army, UnitNumber unit) {
    return army.firstCurve + (unit - army.firstUnit) * army.look.curves->wires.size();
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

void playCurves(const Battle& battle, UnitNumber unit, Frame& next) {
    const Army& army = battle.armyOf(unit);
    const CurveRig& rig = *army.look.curves;
    const UnitSignals own = signalsOf(battle, next, unit);
    const std::span smoothed = std::span(next.units.curves).subspan(firstCurveOf(army, unit));
    for (std::size_t index = 0; index < rig.wires.size(); ++index) {
        const Response& response = rig.mechanism.responses[index];
        const CurveRig::Wire& wire = rig.wires[index][0];
        const glm::vec3 values = valuesOf(rig.wires[index], own);
        if (values == smoothed[index] || response.curve.fixedSignal.isSet()) {
            continue;
        }
        Following state{.x = smoothed[index]};
        // An aim that passes behind the unit is followed the short way.
        const float turn = 360 * std::abs(wire.scale);
        if (wire.source == UnitSignal::AimYaw && std::abs(values.x - state.x.x) > turn / 2) {
            state.x.x += std::copysign(turn, values.x - state.x.x);
        }
        response.step(state, values, battle.stepSeconds);
        state.x.x = wire.source == UnitSignal::Distance ? values.x : state.x.x;
        smoothed[index] = state.x;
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
