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

/// The evaluator and the binding of each curve in that column.
auto curvesIn(CurveColumn column, const Appearance& appearance) {
    std::vector<std::pair<const CurveEvaluator&, const CurveRig::SignalBinding&>> curves;
    const CurveRig* rig = appearance.curves.get();
    for (std::size_t curve = 0; rig && curve < rig->signalBindings.size(); ++curve) {
        if (rig->signalBindings[curve].column == column) {
            curves.emplace_back(rig->mechanism.evaluators[curve], rig->signalBindings[curve]);
        }
    }
    return curves;
}

/// Each motion of the muzzle's node or of an ancestor, with its clip's index and length.
auto muzzleMotionsOf(const Appearance& appearance) {
    const std::vector<Clip>& clips = appearance.bakedSkin->model->clips;
    std::vector<std::tuple<std::size_t, float, const NodeMotion&>> motions;
    for (std::size_t clip = 0; clip < clips.size(); ++clip) {
        for (const NodeMotion& motion : clips[clip].motions) {
            if (appearance.bakedSkin->model->isWithin(*appearance.muzzleNode, motion.node)) {
                motions.emplace_back(clip, clips[clip].seconds, motion);
            }
        }
    }
    return motions;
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
           (!one.playsActions() || timingOf(a) == timingOf(b));
}

bool areCosmeticCurvesAlike(const UnitBatch& a, const UnitBatch& b) {
    const auto readOf = [](const auto& curve) {
        const auto& [evaluator, binding] = curve;
        return std::tuple(binding.inputs, binding.kept, evaluator.duration, evaluator.type);
    };
    return std::ranges::equal(curvesIn(CurveColumn::Cosmetic, a.appearance),
                              curvesIn(CurveColumn::Cosmetic, b.appearance), {}, readOf, readOf);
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
    const auto areCurvesAlike = [](const auto& first, const auto& second) {
        return sameContent(first.first.curve, second.first.curve) &&
               first.second.inputs == second.second.inputs;
    };
    return readOf(a) == readOf(b) && areModelsAlike() &&
           std::ranges::equal(curvesIn(CurveColumn::Muzzle, one),
                              curvesIn(CurveColumn::Muzzle, other), areCurvesAlike);
}

} // namespace sandtable
