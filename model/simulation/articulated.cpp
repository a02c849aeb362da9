#include "model/simulation/articulated.h"

#include "model/curves/mechanism_pose.h"
#include "model/simulation/animation.h"
#include "model/simulation/chain_play.h"
#include "model/simulation/curve_play.h"
#include "model/structures/debris.h"

namespace sandtable {
namespace {

Articulation byClips(const Battle& battle, const Frame& frame, UnitNumber unit) {
    const ModelPtr& model = battle.armyOf(unit).look.figure->model;
    const auto momentOf = [&](ClipPhase at) {
        return at.index()
                   ? ClipMoment{&model->clips[at.clip], at.phase * model->clips[at.clip].seconds}
                   : ClipMoment();
    };
    const Animation& animation = frame.units.animation[unit];
    const Playing playing{momentOf(animation.current), momentOf(animation.previous),
                          fadingShare(battle, animation, frame.number)};
    return articulate(model, {&playing, 1}, std::vector<int>(model->nodes.size()));
}

Articulation byChains(const Battle& battle, const Frame& frame, UnitNumber unit) {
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
    return articulate(look.figure->model, rig.zones, groups);
}

} // namespace

Articulation articulationOf(const Battle& battle, const Frame& frame, UnitNumber unit) {
    const Look& look = battle.armyOf(unit).look;
    Articulation pose = look.chains ? byChains(battle, frame, unit) : byClips(battle, frame, unit);
    if (!look.curves) {
        return pose;
    }
    return articulate(std::move(pose), look.curves->mechanism, 0, curvesOf(battle, frame, unit));
}

Transform stanceOf(const House& house) {
    return {house.toWorld(glm::vec3(0)),
            glm::angleAxis(glm::radians(house.heading), glm::vec3(0, 1, 0))};
}

Articulation articulationOf(const Battle& battle, const Frame& frame, const House& house,
                            const Blueprint::Body& body) {
    Articulation pose = atRest(body.figure->model);
    const auto isShown = [&](const Pieces::Piece& piece) {
        return frame.standing().has(house.firstPart + piece.member) ==
               (piece.kind == PieceKind::Whole);
    };
    for (std::size_t node = 0; node < body.ofNode.size(); ++node) {
        const Pieces::Piece& piece = body.ofNode[node];
        if (piece.kind != PieceKind::Debris || !isShown(piece)) {
            continue;
        }
        const PartNumber part = house.firstPart + piece.member;
        const glm::vec3 under = house.toWorld(piece.bounds.centre());
        pose.nodes[node] = pose.locals[node] = debrisMatrix(
            piece.bounds, house.plan->bounds.centre(),
            battle.ground.heightAt({under.x, under.z}) - house.y, Dice(part).with(node),
            static_cast<float>(frame.number - frame.parts[part].fallsOn) * battle.stepSeconds);
    }
    for (std::size_t mesh = 0; mesh < pose.meshes.size(); ++mesh) {
        pose.meshes[mesh].isShown = isShown(body.ofNode[pose.model->meshes[mesh].node]);
    }
    return pose;
}

Pose poseOf(const Battle& battle, const Frame& frame, const House& house,
            const Blueprint::Body& body) {
    return poseOf(articulationOf(battle, frame, house, body));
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

bool isDamaged(const House& house, const Frame& frame) {
    return std::ranges::any_of(std::span(frame.parts).subspan(house.firstPart, house.partCount()),
                               [&](const PartState& part) { return part.fallsOn <= frame.number; });
}

} // namespace sandtable
