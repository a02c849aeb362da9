#include "model/simulation/animation/rig_pose.h"

#include "model/animation/baked_skin.h"
#include "model/battle/chain_rig.h"
#include "model/battle/curve_rig.h"
#include "model/chains/bone_masks.h"
#include "model/curves/mechanism_pose.h"
#include "model/simulation/animation/chain_playback.h"
#include "model/simulation/animation/clip_playback.h"
#include "model/simulation/animation/curve_playback.h"

namespace sandtable {
namespace {

std::vector<ClipBlend> byChains(const Battle& battle, const Frame& frame, UnitNumber unit) {
    const Appearance& appearance = battle.batchOf(unit).appearance;
    const ChainRig& rig = *appearance.chains;
    std::vector<std::optional<GroupPlayback>> groups(rig.graphs->size());
    const ChainRig::Track* track = rig.tracks.data();
    for (const ChainPlay& play : chainsOf(battle, frame, unit)) {
        const ChainPhase fading = play.player.fading();
        groups[track->group] = {play.clip, shownPhaseOf(battle, rig, play, frame.number).phase,
                                track->clips[fading.chain].value_or(play.clip), fading.phase,
                                play.player.fadingShare()};
        ++track;
    }
    return clipBlendsIn(*appearance.bakedSkin->model, rig.masks, groups);
}

} // namespace

ClipBlend stateClipBlend(const Battle& battle, const Frame& frame, UnitNumber unit) {
    const Model& model = *battle.batchOf(unit).appearance.bakedSkin->model;
    const auto momentOf = [&](ClipPhase at) {
        return at.index()
                   ? ClipMoment{&model.clips[at.clip], at.phase * model.clips[at.clip].seconds}
                   : ClipMoment();
    };
    const Animation& animation = frame.units.animation[unit];
    return {momentOf(animation.current), momentOf(animation.previous),
            fadingShare(battle, animation, frame.number, frame.fraction)};
}

std::vector<ClipBlend> clipBlendsOf(const Battle& battle, const Frame& frame, UnitNumber unit) {
    return battle.batchOf(unit).appearance.chains
               ? byChains(battle, frame, unit)
               : std::vector{stateClipBlend(battle, frame, unit)};
}

PosedModel posedModelOf(const Battle& battle, const Frame& frame, UnitNumber unit) {
    const Appearance& appearance = battle.batchOf(unit).appearance;
    const ModelPtr& model = appearance.bakedSkin->model;
    PosedModel pose = poseModel(model, clipBlendsOf(battle, frame, unit),
                                appearance.chains ? appearance.chains->masks.ofNode
                                                  : std::vector<int>(model->nodes.size()));
    if (!appearance.curves) {
        return pose;
    }
    return poseModel(std::move(pose), appearance.curves->mechanism, 0,
                     curvesOf(battle, frame, unit));
}

} // namespace sandtable
