#include "model/simulation/articulated.h"

#include "model/curves/mechanism_pose.h"
#include "model/simulation/animation.h"
#include "model/simulation/chain_play.h"
#include "model/simulation/curve_play.h"

namespace sandtable {
namespace {

std::vector<Playing> byChains(const Battle& battle, const Frame& frame, UnitNumber unit) {
    const Look& look = battle.armyOf(unit).look;
    const ChainRig& rig = *look.chains;
    std::vector<std::optional<GroupMoment>> groups(rig.graphs->size());
    const ChainRig::Track* track = rig.tracks.data();
    for (const ChainPlay& play : chainsOf(battle, frame, unit)) {
        const ChainPhase fading = play.player.fading();
        groups[track->group] = {play.clip, shownOn(battle, rig, play, frame.number).phase,
                                track->clips[fading.chain].value_or(play.clip), fading.phase,
                                play.player.fadingShare()};
        ++track;
    }
    return playingIn(*look.figure->model, rig.zones, groups);
}

} // namespace

Playing clipsPlaying(const Battle& battle, const Frame& frame, UnitNumber unit) {
    const Model& model = *battle.armyOf(unit).look.figure->model;
    const auto momentOf = [&](ClipPhase at) {
        return at.index()
                   ? ClipMoment{&model.clips[at.clip], at.phase * model.clips[at.clip].seconds}
                   : ClipMoment();
    };
    const Animation& animation = frame.units.animation[unit];
    return {momentOf(animation.current), momentOf(animation.previous),
            fadingShare(battle, animation, frame.number)};
}

std::vector<Playing> playingOf(const Battle& battle, const Frame& frame, UnitNumber unit) {
    return battle.armyOf(unit).look.chains ? byChains(battle, frame, unit)
                                           : std::vector{clipsPlaying(battle, frame, unit)};
}

Articulation articulationOf(const Battle& battle, const Frame& frame, UnitNumber unit) {
    const Look& look = battle.armyOf(unit).look;
    const ModelPtr& model = look.figure->model;
    Articulation pose =
        articulate(model, playingOf(battle, frame, unit),
                   look.chains ? look.chains->zones.ofNode : std::vector<int>(model->nodes.size()));
    if (!look.curves) {
        return pose;
    }
    return articulate(std::move(pose), look.curves->mechanism, 0, curvesOf(battle, frame, unit));
}

Pose poseOf(const Articulation& articulation) {
    const Model& model = *articulation.model;
    std::vector<std::optional<bool>> isShown(model.nodes.size());
    for (std::size_t mesh = 0; mesh < model.meshes.size(); ++mesh) {
        const bool own = articulation.meshes[mesh].isShown;
        for (int node = model.meshes[mesh].node; node >= 0; node = model.nodes[node].parent) {
            isShown[node] = isShown[node].value_or(false) || own;
        }
    }
    Pose pose(model.nodes.size());
    for (std::size_t node = 0; node < pose.size(); ++node) {
        pose[node] = Transform::fromMatrix(articulation.locals[node]);
        pose[node].scale *= isShown[node].value_or(true) ? 1 : 0;
    }
    return pose;
}

} // namespace sandtable
