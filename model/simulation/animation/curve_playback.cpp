#include "model/simulation/animation/curve_playback.h"

#include "model/battle/curve_rig.h"
#include "model/curves/curve_evaluator.h"
#include "model/simulation/animation/unit_signals.h"
#include "model/simulation/shared/unit_blocks.h"

namespace sandtable {
namespace {

using SignalBinding = CurveRig::SignalBinding;

/// The input's value for the unit in one lane of the block.
float valueOf(const CurveRig::SignalInput& input, const SignalBlock& signalBlock, int lane) {
    return signalBlock[input.source][lane] * input.scale + input.offset;
}

/// The index of a unit's signal in `Units::curves`. The same signal of the next unit follows it.
std::size_t signalIndexOf(const UnitBatch& batch, const SignalBinding& binding, int signal,
                          UnitNumber unit) {
    return batch.firstCurve + static_cast<std::size_t>(binding.firstKept + signal) * batch.count +
           (unit - batch.firstUnit);
}

/// Moves the smoothed signals `x` one step towards `values`. It has no branch, so that a loop over
/// a block can be vectorised.
inline glm::vec3 follow(const CurveEvaluator& evaluator, const CurveRig::SignalInput& first,
                        glm::vec3 x, glm::vec3 values, float seconds) {
    // An aim that passes behind the unit is followed the short way.
    const float turn = 360 * std::abs(first.scale);
    const float gap = values.x - x.x;
    const bool passes =
        (int{first.source == UnitSignal::AimYaw} & int{std::abs(gap) > turn / 2}) != 0;
    x.x = select(passes, x.x + std::copysign(turn, gap), x.x);
    x = evaluator.smoothedSignals(x, values, seconds);
    return {select(first.source == UnitSignal::Distance, values.x, x.x), x.y, x.z};
}

/// Advances a curve that has one signal. `smoothed` holds that signal for each unit of the block.
[[gnu::flatten]] void playOne(const CurveEvaluator& evaluator, CurveRig::SignalInput input,
                              const SignalBlock& signalBlock, float seconds,
                              std::span<float> smoothed) {
    PerLane<float> x{};
    std::ranges::copy(smoothed, x.begin());
    for (int lane = 0; lane < laneCount; ++lane) {
        x[lane] = follow(evaluator, input, {x[lane], 0, 0},
                         {valueOf(input, signalBlock, lane), 0, 0}, seconds)
                      .x;
    }
    std::copy_n(x.begin(), smoothed.size(), smoothed.begin());
}

void play(const Battle& battle, std::size_t curve, UnitRange block, const SignalBlock& signalBlock,
          Frame& next) {
    const UnitBatch& batch = battle.batchOf(block.first);
    const CurveEvaluator& evaluator = batch.appearance.curves->mechanism.evaluators[curve];
    const SignalBinding& binding = batch.appearance.curves->signalBindings[curve];
    const auto kept = [&](int signal) {
        return std::span(next.units.curves)
            .subspan(signalIndexOf(batch, binding, signal, block.first), block.count());
    };
    const auto& [first, second, third] = binding.inputs;
    if (binding.kept == 1) {
        playOne(evaluator, first, signalBlock, battle.stepSeconds, kept(0));
    }
    for (int lane = 0; binding.kept == 3 && lane < block.count(); ++lane) {
        const glm::vec3 x =
            follow(evaluator, first, {kept(0)[lane], kept(1)[lane], kept(2)[lane]},
                   {valueOf(first, signalBlock, lane), valueOf(second, signalBlock, lane),
                    valueOf(third, signalBlock, lane)},
                   battle.stepSeconds);
        for (int signal = 0; signal < 3; ++signal) {
            kept(signal)[lane] = x[signal];
        }
    }
}

} // namespace

void startCurves(const Battle& battle, const UnitBatch& batch, Frame& first) {
    std::vector<float>& curves = first.units.curves;
    curves.resize(batch.firstCurve + batch.count * batch.appearance.keptSignals());
    forEachBlock(batch.units(), [&](UnitRange block) {
        const SignalBlock signalBlock(battle, first, block);
        for (const SignalBinding& binding : batch.appearance.curves->signalBindings) {
            for (int signal = 0; signal < binding.kept; ++signal) {
                for (const UnitNumber unit : block) {
                    curves[signalIndexOf(batch, binding, signal, unit)] =
                        valueOf(binding.inputs[signal], signalBlock, unit - block.first);
                }
            }
        }
    });
}

void carryCurves(const UnitBatch& before, const Units& from, const UnitBatch& batch, Units& to) {
    const CurveRig& rig = *batch.appearance.curves;
    const CurveRig& old = *before.appearance.curves;
    for (std::size_t curve = 0; curve < rig.signalBindings.size(); ++curve) {
        for (std::size_t source = 0; source < old.signalBindings.size(); ++source) {
            if (rig.smoothsLike(curve, old, source)) {
                const SignalBinding& binding = rig.signalBindings[curve];
                std::ranges::copy(
                    std::span(from.curves)
                        .subspan(
                            signalIndexOf(before, old.signalBindings[source], 0, batch.firstUnit),
                            static_cast<std::size_t>(binding.kept) * batch.count),
                    to.curves.data() + signalIndexOf(batch, binding, 0, batch.firstUnit));
                break;
            }
        }
    }
}

void playCurves(const Battle& battle, UnitRange units, Frame& next) {
    const std::size_t curves = battle.batchOf(units.first).appearance.curves->signalBindings.size();
    forEachBlock(units, [&](UnitRange block) {
        const SignalBlock signalBlock(battle, next, block);
        for (std::size_t curve = 0; curve < curves; ++curve) {
            play(battle, curve, block, signalBlock, next);
        }
    });
}

std::vector<CurveState> curvesOf(const Battle& battle, const Frame& frame, UnitNumber unit) {
    const UnitBatch& batch = battle.batchOf(unit);
    const CurveRig& rig = *batch.appearance.curves;
    std::vector<CurveState> states(rig.signalBindings.size());
    for (std::size_t curve = 0; curve < states.size(); ++curve) {
        const SignalBinding& binding = rig.signalBindings[curve];
        for (int signal = 0; signal < 3; ++signal) {
            states[curve].x[signal] =
                signal < binding.kept
                    ? frame.units.curves[signalIndexOf(batch, binding, signal, unit)]
                : binding.kept > 0 ? binding.inputs[signal].offset
                                   : rig.mechanism.evaluators[curve].start().x[signal];
        }
    }
    return states;
}

float signalValueOf(const Battle& battle, const Frame& frame, UnitNumber unit, int signal) {
    return valueOf(battle.batchOf(unit).appearance.curves->inputOf(signal),
                   SignalBlock(battle, frame, {unit, unit + 1}), 0);
}

} // namespace sandtable
