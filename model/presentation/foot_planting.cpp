#include "model/presentation/foot_planting.h"

#include "model/animation/human_body.h"
#include "model/geometry/heading.h"
#include "model/simulation/animation/body_transform.h"

namespace sandtable {
namespace {

// These are shares of a leg's length.
constexpr float heightOfStep = 0.09F;
constexpr float mostCrouch = 0.35F;

/// Where a foot goes, in the model's space.
struct FootGoal {
    glm::vec3 ankle;  ///< For the tip of the leg.
    glm::vec3 origin; ///< Of the foot's node, from the ankle.
    glm::quat turn;
};

FootGoal goalOf(const Battle& battle, const Frame& frame, UnitNumber unit, std::size_t side,
                const Transform& world, const PoseEditor& pose) {
    const HumanBody& body = *battle.batchOf(unit).appearance.body;
    const Limb& leg = body.legs[side];
    const Foothold hold =
        frame.units.posture.empty() ? Foothold() : frame.units.posture[unit].feet[side];
    const glm::vec3 toe = (*body.toes)[side].in(pose.matrices());
    glm::vec2 place = hold.place;
    float heading = hold.heading;
    float lift = 0;
    if (hold.phase != Foothold::Phase::Planted) {
        place += onGround(world.matrix() * glm::vec4(toe, 1));
        heading += frame.units.heading[unit];
        lift = std::max(0.0F, toe.y);
    }
    if (hold.phase == Foothold::Phase::Stepping) {
        const float share = static_cast<float>(hold.steps) /
                            static_cast<float>(battle.stepsIn(Foothold::secondsOfStep));
        lift += 4 * share * (1 - share) * heightOfStep * body.legLength;
    }
    const glm::vec3 target = battle.ground.surfaceAt(place) + glm::vec3(0, lift * world.scale.y, 0);
    const glm::quat turn = glm::conjugate(world.rotation) * leanTo(battle.ground.normalAt(place)) *
                           glm::angleAxis(glm::radians(heading), glm::vec3(0, 1, 0));
    return {glm::vec3(glm::inverse(world.matrix()) * glm::vec4(target, 1)) +
                turn * (pose.tipOf(leg) - toe),
            turn * (pose.positionOf(*leg.end) - pose.tipOf(leg)), turn};
}

/// How far the hips must come down for the leg to reach, without being straighter than it may be.
float crouchFor(const Limb& leg, glm::vec3 ankle, const PoseEditor& pose) {
    const glm::vec3 hip = pose.positionOf(leg.upper);
    const float length = std::max(0.98F * pose.lengthOf(leg), glm::distance(hip, pose.tipOf(leg)));
    return hip.y - ankle.y -
           std::sqrt(std::max(0.0F, squared(length) - squaredLength(onGround(ankle - hip))));
}

} // namespace

void plantFeet(const Battle& battle, const Frame& frame, UnitNumber unit, const Transform& world,
               PoseEditor& pose) {
    const HumanBody& body = *battle.batchOf(unit).appearance.body;
    const std::array goals{goalOf(battle, frame, unit, 0, world, pose),
                           goalOf(battle, frame, unit, 1, world, pose)};
    const float crouch = std::max(crouchFor(body.legs[0], goals[0].ankle, pose),
                                  crouchFor(body.legs[1], goals[1].ankle, pose));
    pose.move(body.hips, {0, -std::clamp(crouch, 0.0F, mostCrouch * body.legLength), 0});
    for (const std::size_t side : {0, 1}) {
        const Limb& leg = body.legs[side];
        pose.reach(leg, goals[side].ankle, {0, 0, 1});
        pose.move(*leg.end, pose.tipOf(leg) + goals[side].origin - pose.positionOf(*leg.end));
        pose.turn(*leg.end, goals[side].turn);
    }
}

} // namespace sandtable
