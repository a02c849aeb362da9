#include "model/presentation/unit_pose.h"

#include "model/animation/baked_skin.h"
#include "model/outfitting/outfitting.h"
#include "model/simulation/animation/body_transform.h"
#include "model/simulation/animation/chain_playback.h"
#include "model/simulation/animation/clip_playback.h"
#include "model/simulation/animation/curve_playback.h"
#include "model/simulation/animation/rig_pose.h"
#include "model/simulation/animation/skid.h"

#include <algorithm>

namespace sandtable {
namespace {

enum class KitDraw { Outfit, Tint, Build };

float kitDraw(const Battle& battle, UnitNumber unit, KitDraw purpose) {
    return battle.rngOf(unit, RandomStream::Kit).with(purpose).uniform();
}

Pose withClip(Pose pose, ClipMoment moment) {
    if (moment.clip) {
        applyClip(*moment.clip, moment.seconds, pose);
    }
    return pose;
}

} // namespace

KitOptions outfitOf(const Battle& battle, UnitNumber unit) {
    const OutfittedModel& outfitted = *battle.batchOf(unit).appearance.outfitted;
    return outfitted.kitGroups.empty()
               ? 0
               : outfitted.outfitFor(kitDraw(battle, unit, KitDraw::Outfit));
}

glm::vec3 tintOf(const Battle& battle, UnitNumber unit) {
    const auto [from, to] = battle.batchOf(unit).appearance.kitRanges.tints;
    return from == to ? from : glm::mix(from, to, kitDraw(battle, unit, KitDraw::Tint));
}

float buildOf(const Battle& battle, UnitNumber unit) {
    const auto [from, to] = battle.batchOf(unit).appearance.kitRanges.builds;
    return from == to ? from : glm::mix(from, to, kitDraw(battle, unit, KitDraw::Build));
}

Transform UnitPose::worldTransform() const {
    Transform transform = bodyTransform(m_battle, m_frame, m_unit);
    if (m_frame.units.state[m_unit] == UnitState::Dead) {
        transform.translation +=
            skidOf(m_battle, m_frame, m_unit, secondsSinceDeath(m_battle, m_frame, m_unit));
    }
    const float build = buildOf(m_battle, m_unit);
    transform.scale *= m_battle.isSeen(m_unit, m_frame) ? glm::vec3(build, 1, build) : glm::vec3(0);
    return transform;
}

float UnitPose::fallenShare() const {
    return sandtable::fallenShare(m_battle, m_frame, m_unit);
}

ClipCrossfade UnitPose::stateClips() const {
    const Animation& animation = m_frame.units.animation[m_unit];
    return {animation.current, animation.previous,
            fadingShare(m_battle, animation, m_frame.number, m_frame.fraction)};
}

ClipBlend UnitPose::stateBlend() const {
    return stateClipBlend(m_battle, m_frame, m_unit);
}

std::vector<ClipBlend> UnitPose::clipBlends() const {
    return clipBlendsOf(m_battle, m_frame, m_unit);
}

ClipPhase UnitPose::mainClip() const {
    if (!m_appearance.chains) {
        return m_frame.units.animation[m_unit].current;
    }
    const ChainPlay& play = chainsOf(m_battle, m_frame, m_unit).front();
    return {play.clip, std::clamp(play.player.now().phase, 0.0F, 1.0F)};
}

std::vector<CurveState> UnitPose::curveStates() const {
    return curvesOf(m_battle, m_frame, m_unit);
}

bool UnitPose::hasFinishedDying() const {
    if (m_appearance.chains) {
        return std::ranges::all_of(chainsOf(m_battle, m_frame, m_unit), &ChainPlay::isHeld);
    }
    return m_appearance.clipsFor(UnitState::Dead).empty() || mainClip().phase == 1;
}

PosedModel UnitPose::posedModel() const {
    return posedModelOf(m_battle, m_frame, m_unit);
}

Pose UnitPose::nodeTransforms(const Pose& rest) const {
    if (m_appearance.isRigged()) {
        return nodeTransformsOf(posedModel());
    }
    // Plain clips are blended as transforms, which spares decomposing each node's matrix.
    const ClipBlend clips = stateBlend();
    Pose pose = withClip(rest, clips.now);
    if (clips.fadingShare > 0) {
        const Pose fading = withClip(rest, clips.fading);
        for (std::size_t node = 0; node < pose.size(); ++node) {
            pose[node] = blend(pose[node], fading[node], clips.fadingShare);
        }
    }
    return pose;
}

std::vector<glm::vec3> UnitPose::worldVertices() const {
    const BakedSkin& skin = *m_appearance.bakedSkin;
    const PosedModel posed = posedModel();
    const std::vector<glm::mat4> bones = skin.rig.skinMatrices(posed.nodes);
    std::vector<glm::vec3> points;
    for (const auto [mesh, vertex] : allVertices(*skin.model)) {
        const bool isMorphed = !posed.morphs.empty() && !posed.morphs[mesh].positions.empty();
        const glm::vec4 position(
            skin.model->meshes[mesh].positions[vertex] +
                (isMorphed ? posed.morphs[mesh].positions[vertex] : glm::vec3(0)),
            1);
        points.emplace_back(skin.rig.influences[mesh][vertex].blend(
            [&](int bone) { return bones[bone] * position; }));
    }
    const glm::mat4 toWorld = worldTransform().matrix();
    for (glm::vec3& point : points) {
        point = toWorld * glm::vec4(point, 1);
    }
    return points;
}

} // namespace sandtable
