#include "model/battle/pose_difference.h"

#include "model/animation/baked_skin.h"
#include "model/animation/clip_measures.h"
#include "model/animation/human_body.h"
#include "model/battle/chain_rig.h"
#include "model/battle/curve_rig.h"

#include <algorithm>
#include <tuple>

namespace sandtable {
namespace {

/// Whether both are null, or point to things of which `readOf` gives the same.
template <class Pointer, class Read = std::identity>
bool areReadAlike(const Pointer& a, const Pointer& b, Read readOf = {}) {
    return a == b || (a && b && readOf(*a) == readOf(*b));
}

/// The index and the length of each of the clips.
std::vector<std::pair<int, float>> lengthsOf(const std::set<int>& clips, const Model& model) {
    std::vector<std::pair<int, float>> lengths;
    lengths.reserve(clips.size());
    for (const int clip : clips) {
        lengths.emplace_back(clip, model.clips[clip].seconds);
    }
    return lengths;
}

/// The clips of the actions that `isWanted` chooses.
template <class Choose> std::set<int> clipsOf(const Appearance& appearance, Choose isWanted) {
    std::set<int> clips;
    for (const UnitAction action : unitActions()) {
        for (const WeightedClip& each : appearance.clipsFor(action)) {
            if (isWanted(action)) {
                clips.insert(each.clip);
            }
        }
    }
    return clips;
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

} // namespace

std::set<int> clipsInLifeOf(const Appearance& appearance) {
    std::set<int> clips = clipsOf(appearance, std::not_fn(isDeath));
    clips.insert(appearance.keyedClips.begin(), appearance.keyedClips.end());
    return clips;
}

bool areActionsTimedAlike(const UnitBatch& a, const UnitBatch& b) {
    const Appearance& one = a.appearance;
    const Appearance& other = b.appearance;
    const auto hasSameClips = [&](UnitAction action) {
        return isDeath(action) || one.clipsFor(action) == other.clipsFor(action);
    };
    const auto timingOf = [](const UnitBatch& batch) {
        const Appearance& own = batch.appearance;
        return std::tuple(own.acts, batch.stats.strikeAt,
                          lengthsOf(clipsInLifeOf(own), *own.bakedSkin->model), stridesOf(own),
                          blowPhasesOf(batch));
    };
    return std::ranges::all_of(unitActions(), hasSameClips) &&
           one.playsActions() == other.playsActions() &&
           (!one.playsActions() || timingOf(a) == timingOf(b));
}

bool areClipsPlayedAlike(const UnitBatch& a, const UnitBatch& b) {
    const auto deathsOf = [](const Appearance& own) {
        return lengthsOf(clipsOf(own, isDeath), *own.bakedSkin->model);
    };
    return areActionsTimedAlike(a, b) && a.appearance.clips == b.appearance.clips &&
           (!a.appearance.playsActions() || deathsOf(a.appearance) == deathsOf(b.appearance));
}

bool areChainsAlike(const UnitBatch& a, const UnitBatch& b) {
    return areReadAlike(a.appearance.chains, b.appearance.chains);
}

bool areCurvesAlike(const UnitBatch& a, const UnitBatch& b) {
    const CurveRig* one = a.appearance.curves.get();
    const CurveRig* other = b.appearance.curves.get();
    if (!one || !other) {
        return one == other;
    }
    bool areAlike = one->signalBindings.size() == other->signalBindings.size();
    for (std::size_t curve = 0; areAlike && curve < one->signalBindings.size(); ++curve) {
        areAlike = one->smoothsLike(curve, *other, curve);
    }
    return areAlike;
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

} // namespace sandtable
