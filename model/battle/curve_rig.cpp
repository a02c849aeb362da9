#include "model/battle/curve_rig.h"

#include "model/core/record_tree.h"
#include "model/core/text.h"

#include <algorithm>

namespace sandtable {
namespace {

/// By curve, whether it plays a clip, or is bound to the muzzle's node or to an ancestor and does
/// more than colour it.
std::vector<bool> moversOf(std::optional<int> muzzle, const Mechanism& mechanism) {
    using enum CurveType;
    std::vector<bool> moves(mechanism.evaluators.size());
    const auto carries = [&](int node) {
        return mechanism.models.front()->isWithin(*muzzle, node);
    };
    for (const Binding& binding :
         muzzle ? std::span(mechanism.bindings) : std::span<const Binding>()) {
        const CurveType type = mechanism.evaluators[binding.evaluator].type;
        const bool colours = type == Material || type == MaterialRgb || type == Light;
        if (binding.clip || (!colours && std::ranges::any_of(binding.nodes, carries))) {
            moves[binding.evaluator] = true;
        }
    }
    return moves;
}

} // namespace

CurveRig::CurveRig(const CurveSet& source, const std::vector<Feed>& feeds, const ModelPtr& model,
                   std::optional<int> muzzle)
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
    const std::vector<bool> movesMuzzle = moversOf(muzzle, mechanism);
    for (const CurveEvaluator& evaluator : mechanism.evaluators) {
        const auto& numbers = evaluator.signalNumbers;
        const std::array inputs{inputOf(numbers[0]), inputOf(numbers[1]), inputOf(numbers[2])};
        const bool hasOneSignal = inputs[1].scale == 0 && inputs[2].scale == 0;
        const int kept = evaluator.curve.fixedSignal.isSet() ? 0 : hasOneSignal ? 1 : 3;
        const CurveColumn column =
            movesMuzzle[signalBindings.size()] ? CurveColumn::Muzzle : CurveColumn::Cosmetic;
        signalBindings.push_back({inputs, column, keptSignals[column], kept});
        keptSignals[column] += kept;
    }
}

CurveRig::SignalInput CurveRig::inputOf(std::optional<int> signal) const {
    return signal && inputOfSignal.contains(*signal) ? inputOfSignal.at(*signal) : SignalInput();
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
           keptSignals == other.keptSignals && sameContent(set, other.set);
}

} // namespace sandtable
