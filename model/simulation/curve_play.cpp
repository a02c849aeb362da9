#include "model/simulation/curve_play.h"

#include "model/simulation/unit_signals.h"

namespace sandtable {
namespace {

using Harness = CurveRig::Harness;

/// For the unit at that place in the squad.
float valueOf(const CurveRig::Wire& wire, const SquadSignals& fed, int each) {
    return fed[wire.source][each] * wire.scale + wire.offset;
}

/// In `Units::curves`. The same signal of the next unit follows it.
std::size_t placeOf(const Army& army, const Harness& harness, int signal, UnitNumber unit) {
    return army.firstCurve + static_cast<std::size_t>(harness.firstKept + signal) * army.count +
           (unit - army.firstUnit);
}

/// It takes no branch, so that a squad's go side by side in vector instructions.
inline glm::vec3 follow(const Response& response, const CurveRig::Wire& first, glm::vec3 x,
                        glm::vec3 values, float seconds) {
    // An aim that passes behind the unit is followed the short way.
    const float turn = 360 * std::abs(first.scale);
    const float gap = values.x - x.x;
    const bool passes =
        (int{first.source == UnitSignal::AimYaw} & int{std::abs(gap) > turn / 2}) != 0;
    x.x = either(passes, x.x + std::copysign(turn, gap), x.x);
    x = response.followed(x, values, seconds);
    return {either(first.source == UnitSignal::Distance, values.x, x.x), x.y, x.z};
}

/// For a curve with one signal. `smoothed` holds the squad's.
[[gnu::flatten]] void playOne(const Response& response, CurveRig::Wire wire,
                              const SquadSignals& fed, float seconds, std::span<float> smoothed) {
    PerSquad<float> x{};
    std::ranges::copy(smoothed, x.begin());
    for (int each = 0; each < squadSize; ++each) {
        x[each] =
            follow(response, wire, {x[each], 0, 0}, {valueOf(wire, fed, each), 0, 0}, seconds).x;
    }
    std::copy_n(x.begin(), smoothed.size(), smoothed.begin());
}

void play(const Battle& battle, std::size_t curve, UnitRange squad, const SquadSignals& fed,
          Frame& next) {
    const Army& army = battle.armyOf(squad.first);
    const Response& response = army.look.curves->mechanism.responses[curve];
    const Harness& harness = army.look.curves->harnesses[curve];
    const auto kept = [&](int signal) {
        return std::span(next.units.curves)
            .subspan(placeOf(army, harness, signal, squad.first), squad.count());
    };
    const auto& [first, second, third] = harness.wires;
    if (harness.kept == 1) {
        playOne(response, first, fed, battle.stepSeconds, kept(0));
    }
    for (int each = 0; harness.kept == 3 && each < squad.count(); ++each) {
        const glm::vec3 x = follow(
            response, first, {kept(0)[each], kept(1)[each], kept(2)[each]},
            {valueOf(first, fed, each), valueOf(second, fed, each), valueOf(third, fed, each)},
            battle.stepSeconds);
        for (int signal = 0; signal < 3; ++signal) {
            kept(signal)[each] = x[signal];
        }
    }
}

} // namespace

void startCurves(const Battle& battle, const Army& army, Frame& first) {
    std::vector<float>& curves = first.units.curves;
    curves.resize(army.firstCurve + army.count * army.look.keptSignals());
    forEachSquad(army.units(), [&](UnitRange squad) {
        const SquadSignals fed(battle, first, squad);
        for (const Harness& harness : army.look.curves->harnesses) {
            for (int signal = 0; signal < harness.kept; ++signal) {
                for (const UnitNumber unit : squad) {
                    curves[placeOf(army, harness, signal, unit)] =
                        valueOf(harness.wires[signal], fed, unit - squad.first);
                }
            }
        }
    });
}

void playCurves(const Battle& battle, UnitRange units, Frame& next) {
    const std::size_t curves = battle.armyOf(units.first).look.curves->harnesses.size();
    forEachSquad(units, [&](UnitRange squad) {
        const SquadSignals fed(battle, next, squad);
        for (std::size_t curve = 0; curve < curves; ++curve) {
            play(battle, curve, squad, fed, next);
        }
    });
}

std::vector<Following> curvesOf(const Battle& battle, const Frame& frame, UnitNumber unit) {
    const Army& army = battle.armyOf(unit);
    const CurveRig& rig = *army.look.curves;
    std::vector<Following> states(rig.harnesses.size());
    for (std::size_t curve = 0; curve < states.size(); ++curve) {
        const Harness& harness = rig.harnesses[curve];
        for (int signal = 0; signal < 3; ++signal) {
            states[curve].x[signal] =
                signal < harness.kept ? frame.units.curves[placeOf(army, harness, signal, unit)]
                : harness.kept > 0    ? harness.wires[signal].offset
                                      : rig.mechanism.responses[curve].start().x[signal];
        }
    }
    return states;
}

float fedTo(const Battle& battle, const Frame& frame, UnitNumber unit, int signal) {
    return valueOf(battle.armyOf(unit).look.curves->wireOf(signal),
                   SquadSignals(battle, frame, {unit, unit + 1}), 0);
}

} // namespace sandtable
