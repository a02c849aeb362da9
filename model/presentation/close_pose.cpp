#include "model/presentation/close_pose.h"

#include "model/animation/baked_skin.h"
#include "model/presentation/foot_planting.h"
#include "model/presentation/unit_pose.h"
#include "model/simulation/animation/action_choice.h"
#include "model/simulation/animation/skid.h"
#include "model/simulation/posture/footwork.h"

namespace sandtable {
namespace {

/// A man who attacks on the move plays his attack from the waist up.
PosedModel layeredPoseOf(const Battle& battle, const Frame& frame, UnitNumber unit) {
    const UnitPose unitPose(battle, frame, unit);
    const float share = frame.units.posture.empty() ? 0 : frame.units.posture[unit].attackShare;
    if (share == 0) {
        return unitPose.posedModel();
    }
    const Appearance& appearance = battle.batchOf(unit).appearance;
    const ModelPtr& model = appearance.bakedSkin->model;
    const int attack = appearance.clipsFor(UnitAction::Attack).front().clip;
    const float phase = std::min(1.0F, attackPhaseOf(battle, frame.units, unit, attack));
    const ClipBlend legs = unitPose.stateBlend();
    const ClipBlend upper{
        {&model->clips[attack], phase * model->clips[attack].seconds}, legs.now, 1 - share};
    std::vector<int> blendOfNode(model->nodes.size());
    for (int node = appearance.body->waist; node < std::ssize(blendOfNode); ++node) {
        blendOfNode[node] = model->isWithin(node, appearance.body->waist) ? 1 : 0;
    }
    PosedModel pose = poseModel(model, std::array{legs, upper}, blendOfNode);
    // The attack was made on hips that may stand side on, so the waist is turned as they had it.
    const int hips = appearance.body->hips;
    PoseEditor editor(*model, pose.nodes);
    const glm::quat ofAttack =
        Transform::fromMatrix(posedMatrices(*model, *upper.now.clip, upper.now.seconds)[hips])
            .rotation;
    editor.turn(appearance.body->waist,
                glm::slerp(glm::quat(1, 0, 0, 0),
                           ofAttack * glm::conjugate(editor.rotationOf(hips)), share));
    return pose;
}

} // namespace

bool hasClosePoses(const UnitBatch& batch) {
    return batch.appearance.body &&
           (*batch.stats.aimsBody || *batch.stats.plantsFeet || *batch.stats.ragdoll);
}

glm::quat aimRotationOf(const Frame& frame, UnitNumber unit) {
    const Posture posture = frame.units.posture.empty() ? Posture() : frame.units.posture[unit];
    return glm::angleAxis(glm::radians(posture.yaw), glm::vec3(0, 1, 0)) *
           glm::angleAxis(glm::radians(-posture.pitch), glm::vec3(1, 0, 0));
}

PosedModel closePoseOf(const Battle& battle, const Frame& frame, UnitNumber unit,
                       RagdollCache& ragdolls) {
    const HumanBody& body = *battle.batchOf(unit).appearance.body;
    const Transform world = UnitPose(battle, frame, unit).worldTransform();
    PosedModel pose = layeredPoseOf(battle, frame, unit);
    if (const std::optional<Fall> fall = fallOf(battle, frame, unit)) {
        // The ragdoll is asked for at once, so that it is ready when the clip hands over to it.
        const Ragdoll* ragdoll = ragdolls.find(unit, *fall, battle.ground);
        if (const float seconds = secondsSinceDeath(battle, frame, unit) - fall->delay;
            ragdoll && seconds >= 0) {
            ragdoll->pose(body, seconds, glm::inverse(world.matrix()), pose.nodes);
            return pose;
        }
    }
    PoseEditor editor(*pose.model, pose.nodes);
    if (const glm::quat aim = aimRotationOf(frame, unit); aim != glm::quat(1, 0, 0, 0)) {
        const glm::quat half = glm::slerp(glm::quat(1, 0, 0, 0), aim, 0.5F);
        editor.turn(body.waist, half);
        editor.turn(body.chest, half);
    }
    if (standsOnItsFeet(battle, frame, unit)) {
        plantFeet(battle, frame, unit, world, editor);
    }
    return pose;
}

} // namespace sandtable
