#include "model/battle/pose_difference.h"

#include "model/animation/baked_skin.h"
#include "model/animation/clip_measures.h"
#include "model/animation/human_body.h"
#include "model/battle/chain_rig.h"
#include "model/battle/curve_rig.h"
#include "model/core/record_tree.h"

#include <algorithm>
#include <tuple>

namespace sandtable {
namespace {

/// Whether both are null, or point to things of which `readOf` gives the same.
template <class Pointer, class Read = std::identity>
bool areReadAlike(const Pointer& a, const Pointer& b, Read readOf = {}) {
    return a == b || (a && b && readOf(*a) == readOf(*b));
}

/// The index and the length of each clip that is in use.
std::vector<std::pair<int, float>> lengthsOf(const BakedSkin& skin) {
    std::vector<std::pair<int, float>> lengths;
    lengths.reserve(skin.clips.size());
    for (const auto& [clip, baked] : skin.clips) {
        lengths.emplace_back(clip, skin.model->clips[clip].seconds);
    }
    return lengths;
}

/// The metres that each clip of a gait covers.
std::vector<float> stridesOf(const Appearance& appearance) {
    std::vector<float> strides;
    for (const UnitAction action : unitActions()) {
        if (isGait(action)) {
            for (const WeightedClip& each : appearance.clipsFor(action)) {
                strides.push_back(appearance.bakedSkin->clips.at(each.clip).stride *
                                  appearance.scale);
            }
        }
    }
    return strides;
}

/// The phase at which each attack clip strikes, if the clips are measured for that.
std::vector<std::optional<float>> blowPhasesOf(const UnitBatch& batch) {
    std::vector<std::optional<float>> phases;
    if (batch.appearance.measures && *batch.stats.melee && !batch.stats.strikeAt.isSet()) {
        for (const WeightedClip& each : batch.appearance.clipsFor(UnitAction::Attack)) {
            phases.push_back(batch.appearance.measures->of(each.clip).blowPhase);
        }
    }
    return phases;
}

/// All that decides the smoothed signals of each curve.
auto smoothingOf(const CurveRig& rig) {
    std::vector<std::tuple<std::array<CurveRig::SignalInput, 3>, int, float, CurveType>> curves;
    curves.reserve(rig.signalBindings.size());
    for (std::size_t curve = 0; curve < rig.signalBindings.size(); ++curve) {
        const CurveEvaluator& evaluator = rig.mechanism.evaluators[curve];
        curves.emplace_back(rig.signalBindings[curve].inputs, rig.signalBindings[curve].kept,
                            evaluator.duration, evaluator.type);
    }
    return curves;
}

bool carriesMuzzle(const Appearance& appearance, int node) {
    return appearance.bakedSkin->model->isWithin(*appearance.muzzleNode, node);
}

/// Each motion of the muzzle's node or of an ancestor, with its clip's index and length.
auto muzzleMotionsOf(const Appearance& appearance) {
    const std::vector<Clip>& clips = appearance.bakedSkin->model->clips;
    std::vector<std::tuple<std::size_t, float, const NodeMotion&>> motions;
    for (std::size_t clip = 0; clip < clips.size(); ++clip) {
        for (const NodeMotion& motion : clips[clip].motions) {
            if (carriesMuzzle(appearance, motion.node)) {
                motions.emplace_back(clip, clips[clip].seconds, motion);
            }
        }
    }
    return motions;
}

/// The curves that play a clip, or that are bound to the muzzle's node or to an ancestor and do
/// more than colour it.
std::vector<const Curve*> muzzleCurvesOf(const Appearance& appearance) {
    using enum CurveType;
    std::vector<const Curve*> curves;
    if (!appearance.curves) {
        return curves;
    }
    const Mechanism& mechanism = appearance.curves->mechanism;
    const auto carries = [&](int node) { return carriesMuzzle(appearance, node); };
    for (const Binding& binding : mechanism.bindings) {
        const CurveEvaluator& evaluator = mechanism.evaluators[binding.evaluator];
        const bool colours =
            evaluator.type == Material || evaluator.type == MaterialRgb || evaluator.type == Light;
        if (binding.clip || (!colours && std::ranges::any_of(binding.nodes, carries))) {
            curves.push_back(&evaluator.curve);
        }
    }
    return curves;
}

} // namespace

bool arePlayedAlike(const UnitBatch& a, const UnitBatch& b) {
    const Appearance& one = a.appearance;
    const Appearance& other = b.appearance;
    const auto timingOf = [](const UnitBatch& batch) {
        const Appearance& own = batch.appearance;
        return std::tuple(own.acts, batch.stats.strikeAt, lengthsOf(*own.bakedSkin), stridesOf(own),
                          blowPhasesOf(batch));
    };
    return one.clips == other.clips && areReadAlike(one.chains, other.chains) &&
           areReadAlike(one.curves, other.curves, smoothingOf) &&
           (!one.playsActions() || timingOf(a) == timingOf(b));
}

bool arePosturesAlike(const UnitBatch& a, const UnitBatch& b) {
    const auto readOfBatch = [](const UnitBatch& batch) {
        return std::tuple(*batch.stats.aimsBody, *batch.stats.plantsFeet, *batch.stats.tilt,
                          batch.appearance.scale);
    };
    const auto readOfBody = [](const HumanBody& body) {
        return std::tuple(body.toes.has_value(), body.legLength, body.holdsBow, body.isMounted);
    };
    return areReadAlike(a.appearance.body, b.appearance.body, readOfBody) &&
           areReadAlike(a.appearance.measures, b.appearance.measures) &&
           (!a.appearance.body || readOfBatch(a) == readOfBatch(b));
}

bool areMuzzlesAlike(const UnitBatch& a, const UnitBatch& b) {
    const Appearance& one = a.appearance;
    const Appearance& other = b.appearance;
    if (!one.muzzleNode || one.muzzleNode != other.muzzleNode) {
        return one.muzzleNode == other.muzzleNode;
    }
    const auto readOf = [](const UnitBatch& batch) {
        const Appearance& own = batch.appearance;
        return std::tuple(*batch.stats.tilt, own.scale, own.isMachine, own.fakedStance,
                          own.fakedStance == Stance::Prone ? own.bakedSkin->bounds.size().y : 0);
    };
    const auto areModelsAlike = [&] {
        return one.bakedSkin->model == other.bakedSkin->model ||
               (one.bakedSkin->model->nodes == other.bakedSkin->model->nodes &&
                muzzleMotionsOf(one) == muzzleMotionsOf(other));
    };
    return readOf(a) == readOf(b) && areModelsAlike() &&
           std::ranges::equal(muzzleCurvesOf(one), muzzleCurvesOf(other),
                              [](const Curve* first, const Curve* second) {
                                  return sameContent(*first, *second);
                              });
}

} // namespace sandtable
