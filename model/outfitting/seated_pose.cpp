#include "model/outfitting/seated_pose.h"

#include "model/animation/skeleton_match.h"
#include "model/geometry/trigonometry.h"

namespace sandtable {
namespace {

/// The thigh goes forwards and out over the mount's side, and the shin hangs down behind the knee.
void straddle(PoseEditor& pose, const Limb& leg, float outwards, float halfWidth) {
    const glm::vec3 hip = pose.positionOf(leg.upper);
    const float thighLength = glm::distance(hip, pose.positionOf(leg.lower));
    const float aside = std::clamp((halfWidth - std::abs(hip.x)) / thighLength + 0.1F, 0.3F, 0.8F);
    const float rest = std::sqrt(1 - aside * aside);
    const glm::vec3 thigh(outwards * aside, -0.6F * rest, 0.8F * rest);
    const glm::vec3 shin = glm::normalize(glm::vec3(outwards * 0.2F, -1, -0.2F));
    const glm::quat foot = pose.rotationOf(leg.end.value_or(leg.lower));
    pose.turn(leg.upper, rotationBetween(pose.positionOf(leg.lower) - hip, thigh));
    pose.turn(leg.lower, rotationBetween(pose.tipOf(leg) - pose.positionOf(leg.lower), shin));
    if (leg.end) {
        pose.move(*leg.end, pose.tipOf(leg) - pose.positionOf(*leg.end));
        pose.turnTo(*leg.end, rotationAbout(glm::vec3(0, 1, 0), outwards * 17.2) * foot);
    }
}

} // namespace

SeatedPose::SeatedPose(const Model& model, const HumanBody* body, float halfWidth)
    : m_model(model), m_body(body), m_astride(restPose(model)) {
    // The hip joints are this share of a leg's length above the seat.
    constexpr float buttocks = 0.1F;
    if (!body) {
        return;
    }
    std::vector<glm::mat4> nodes = restMatrices(model);
    PoseEditor pose(model, nodes);
    pose.move(0, glm::vec3(0, buttocks * body->legLength, 0) - body->crotchIn(nodes));
    straddle(pose, body->legs[0], 1, halfWidth);
    straddle(pose, body->legs[1], -1, halfWidth);
    for (int node = 0; node < std::ssize(nodes); ++node) {
        if (!model.isWithin(node, body->waist)) {
            m_astride[node] = pose.localOf(node);
        }
    }
}

Pose SeatedPose::at(const Clip& clip, float seconds) const {
    Pose played = restPose(m_model);
    applyClip(clip, seconds, played);
    if (!m_body) {
        return played;
    }
    // The upper body keeps the turn that the clip's hips gave it.
    const int hips = m_model.nodes[m_body->waist].parent;
    const glm::quat turn = glm::conjugate(rotationsInModelSpace(m_model, m_astride)[hips]) *
                           rotationsInModelSpace(m_model, played)[hips];
    for (int node = 0; node < std::ssize(played); ++node) {
        played[node] = m_model.isWithin(node, m_body->waist) ? played[node] : m_astride[node];
    }
    played[m_body->waist].rotation = turn * played[m_body->waist].rotation;
    return played;
}

} // namespace sandtable
