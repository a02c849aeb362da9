#include "model/battle/firing_difference.h"

#include "model/animation/baked_skin.h"
#include "model/battle/chain_rig.h"
#include "model/battle/curve_rig.h"
#include "model/battle/pose_difference.h"
#include "model/battle/track_timing.h"
#include "model/core/record_tree.h"

#include <algorithm>
#include <tuple>

namespace sandtable {
namespace {

/// How one clip moves one node: each motion with the clip's length.
using Motions = std::vector<std::tuple<float, const NodeMotion&>>;

Motions motionsOf(const Model& model, int clip, int node) {
    Motions motions;
    if (clip < std::ssize(model.clips)) {
        for (const NodeMotion& motion : model.clips[clip].motions) {
            if (motion.node == node) {
                motions.emplace_back(model.clips[clip].seconds, motion);
            }
        }
    }
    return motions;
}

/// How clips move a node of a living unit. It is empty if none does.
struct ClipDrive {
    std::vector<Motions> motions;     ///< For each clip that may play.
    std::optional<TrackTiming> track; ///< The track that gives the clip or its phase.
    bool isByActions = false;         ///< The unit has no chains, so its actions give both.
    float fade = 0;
    /// A chain whose clip the model lacks goes on with the clip before. For a track with such a
    /// chain, this holds the track's index and the clip of each chain.
    std::optional<std::pair<int, std::vector<std::optional<int>>>> heldClips;

    bool operator==(const ClipDrive&) const = default;
};

ClipDrive driveByActions(const Appearance& appearance, int node) {
    ClipDrive drive;
    drive.isByActions = true;
    for (const int clip : clipsInLifeOf(appearance)) {
        drive.motions.push_back(motionsOf(*appearance.bakedSkin->model, clip, node));
    }
    return drive;
}

/// Follows the rules of `clipBlendsIn`.
ClipDrive driveByChains(const UnitBatch& batch, int node) {
    const ChainRig& rig = *batch.appearance.chains;
    const Model& model = *batch.appearance.bakedSkin->model;
    const auto trackOf = [&](int group) {
        return indexOf(rig.tracks,
                       [&](const ChainRig::Track& each) { return each.group == group; });
    };
    const std::vector<std::optional<int>> drivers =
        rig.masks.drivers([&](int group) { return trackOf(group).has_value(); });
    ClipDrive drive;
    int mask = rig.masks.ofNode[node];
    if (!drivers[mask]) {
        drive.motions.push_back(motionsOf(model, 0, node));
        while (mask >= 0 && !(drivers[mask] && rig.masks.propagatesPhase[*drivers[mask]])) {
            mask = rig.masks.parents[mask];
        }
        if (mask >= 0) {
            drive.track.emplace(batch, *trackOf(*drivers[mask]));
        }
        return drive;
    }
    const int track = *trackOf(*drivers[mask]);
    drive.fade = rig.timingParams.timing == ChainTiming::Smooth ? rig.timingParams.fade : 0;
    std::vector<std::optional<int>> clips;
    for (const int chain : drive.track.emplace(batch, track).chainsInGraph) {
        const std::optional<int> clip = clips.emplace_back(rig.tracks[track].clips[chain]);
        drive.motions.push_back(motionsOf(model, clip.value_or(0), node));
    }
    if (!std::ranges::all_of(clips, &std::optional<int>::has_value)) {
        drive.heldClips = {track, clips};
    }
    return drive;
}

/// How one curve moves a node.
struct CurveDrive {
    const Curve* curve;
    std::array<CurveRig::SignalInput, 3> inputs;
    Motions motions; ///< Those of the clip, if the curve plays one.

    bool operator==(const CurveDrive& other) const {
        return sameContent(*curve, *other.curve) && inputs == other.inputs &&
               motions == other.motions;
    }
};

std::vector<CurveDrive> curveDrivesOf(const CurveRig& rig, int node) {
    std::vector<CurveDrive> drives;
    for (const Binding& binding : rig.mechanism.bindings) {
        const CurveEvaluator& evaluator = rig.mechanism.evaluators[binding.evaluator];
        const bool transforms =
            evaluator.type == CurveType::Rotation || evaluator.type == CurveType::Translation;
        Motions motions = binding.clip
                              ? motionsOf(*rig.mechanism.models.front(), *binding.clip, node)
                              : Motions();
        if (!motions.empty() || (transforms && binding.nodes.front() == node)) {
            drives.push_back({&evaluator.curve, rig.signalBindings[binding.evaluator].inputs,
                              std::move(motions)});
        }
    }
    return drives;
}

/// The muzzle's node or one of its ancestors, with all that moves it.
struct MuzzleLink {
    glm::mat4 rest;
    ClipDrive clips;
    std::vector<CurveDrive> curves;

    bool operator==(const MuzzleLink&) const = default;
};

/// What `bodyTransform` reads of a living unit's looks.
struct BodyPlacing {
    double tilt = 0;
    float scale = 1;
    Stance fakedStance = Stance::Standing;
    float proneLength = 0;
    bool playsConstruction = false;
    bool playsKnockDown = false;

    bool operator==(const BodyPlacing&) const = default;
};

/// All that the shots of a batch read of its appearance, apart from the timing of its actions.
struct FiringRig {
    explicit FiringRig(const UnitBatch& batch);

    [[nodiscard]] bool followsActions() const {
        return (shotTrack && shotTrack->followsActions()) ||
               std::ranges::any_of(muzzle, [](const MuzzleLink& link) {
                   return link.clips.isByActions ||
                          (link.clips.track && link.clips.track->followsActions());
               });
    }
    bool operator==(const FiringRig&) const = default;

    std::optional<TrackTiming> shotTrack; ///< The track that a shot waits for.
    std::vector<MuzzleLink> muzzle;       ///< Empty if shots leave from the shoulder.
    BodyPlacing body;
};

FiringRig::FiringRig(const UnitBatch& batch) {
    const Appearance& appearance = batch.appearance;
    if (*batch.stats.fireRate <= 0) {
        return;
    }
    if (appearance.waitsForChain() && !*batch.stats.melee) {
        shotTrack.emplace(batch, appearance.chains->requestsOn(AnimationEvent::Shot).front().track);
    }
    // The line of fire is tested from the muzzle before a blow too.
    if (!batch.firesFromMuzzle()) {
        return;
    }
    const Model& model = *appearance.bakedSkin->model;
    for (int node = *appearance.muzzleNode; node >= 0; node = model.nodes[node].parent) {
        ClipDrive clips =
            appearance.chains ? driveByChains(batch, node) : driveByActions(appearance, node);
        const bool isStill = std::ranges::all_of(clips.motions, &Motions::empty);
        muzzle.push_back({model.nodes[node].local, isStill ? ClipDrive() : std::move(clips),
                          appearance.curves ? curveDrivesOf(*appearance.curves, node)
                                            : std::vector<CurveDrive>()});
    }
    body = {*batch.stats.tilt,
            appearance.scale,
            appearance.fakedStance,
            appearance.fakedStance == Stance::Prone ? appearance.bakedSkin->bounds.size().y : 0,
            batch.builtOn > 0 && appearance.chains && !appearance.chains->stages.isEmpty(),
            appearance.has(UnitAction::KnockedDown) && !appearance.chains};
}

} // namespace

bool areFiredAlike(const UnitBatch& a, const UnitBatch& b) {
    if (a.appearance == b.appearance && a.stats == b.stats) {
        return true;
    }
    const FiringRig rig(a);
    return rig == FiringRig(b) && (!rig.followsActions() || areActionsTimedAlike(a, b));
}

bool firesByActions(const UnitBatch& batch) {
    return FiringRig(batch).followsActions();
}

} // namespace sandtable
