#include "model/battle/curve_rig.h"

#include "model/core/record_tree.h"
#include "model/core/text.h"

#include <algorithm>

namespace sandtable {

CurveRig::CurveRig(const CurveSet& source, const std::vector<Feed>& feeds, const ModelPtr& model)
    : set(source) {
    for (const Feed& feed : feeds) {
        inputOfSignal.try_emplace(*feed.signal,
                                  SignalInput{*feed.source, static_cast<float>(*feed.scale),
                                              static_cast<float>(*feed.offset)});
    }
    std::vector<CurveEvaluator> evaluators;
    for (const Curve* curve : source.all<Curve>()) {
        evaluators.emplace_back(*curve, Engine::Current);
    }
    mechanism = Mechanism(std::move(evaluators), {model});
    for (const CurveEvaluator& evaluator : mechanism.evaluators) {
        const auto& numbers = evaluator.signalNumbers;
        const std::array inputs{inputOf(numbers[0]), inputOf(numbers[1]), inputOf(numbers[2])};
        const bool hasOneSignal = inputs[1].scale == 0 && inputs[2].scale == 0;
        const int kept = evaluator.curve.fixedSignal.isSet() ? 0 : hasOneSignal ? 1 : 3;
        signalBindings.push_back({inputs, keptSignals, kept});
        keptSignals += kept;
    }
}

CurveRig::SignalInput CurveRig::inputOf(std::optional<int> signal) const {
    return signal && inputOfSignal.contains(*signal) ? inputOfSignal.at(*signal) : SignalInput();
}

bool CurveRig::smoothsLike(std::size_t curve, const CurveRig& other, std::size_t otherCurve) const {
    const auto readOf = [](const SignalBinding& binding, const CurveEvaluator& evaluator) {
        return std::tie(binding.inputs, binding.kept, evaluator.duration, evaluator.type);
    };
    return readOf(signalBindings[curve], mechanism.evaluators[curve]) ==
           readOf(other.signalBindings[otherCurve], other.mechanism.evaluators[otherCurve]);
}

Diagnostics CurveRig::problems(const QString& unit) const {
    Diagnostics problems;
    for (int index = 0; index < std::ssize(mechanism.evaluators); ++index) {
        const Curve& curve = mechanism.evaluators[index].curve;
        if (inputOfSignal.contains(*curve.signal) &&
            std::ranges::count(mechanism.bindings, index, &Binding::evaluator) == 0) {
            problems.push_back(
                warningAt(curve.id, {},
                          Text::tr("the model of \"%1\" has nothing named \"%2\" for it to move, "
                                   "so it does nothing in the battle; rename the curve")
                              .arg(unit, curve.name)));
        }
    }
    return problems;
}

bool CurveRig::operator==(const CurveRig& other) const {
    return inputOfSignal == other.inputOfSignal && mechanism.models == other.mechanism.models &&
           sameContent(set, other.set);
}

} // namespace sandtable
