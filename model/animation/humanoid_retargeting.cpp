#include "model/animation/humanoid_retargeting.h"

namespace sandtable {
namespace {

using Matrices = std::vector<glm::mat4>;

glm::quat rotationIn(const Matrices& nodes, int node) {
    return Transform::fromMatrix(nodes[node]).rotation;
}

glm::vec3 ankleIn(const Matrices& nodes, const Limb& leg) {
    return NodePoint{leg.lower, leg.tip}.in(nodes);
}

/// The line of a bone of a limb at rest. A hand lies along its forearm. The other bones have none,
/// since they stand alike in any rest pose.
glm::vec3 restLineOf(const UprightFigure& figure, HumanBone bone) {
    for (const std::size_t side : {0, 1}) {
        for (const auto& [first, limb] : {std::pair(upperArms[side], figure.body.arms[side]),
                                          std::pair(thighs[side], figure.body.legs[side])}) {
            const glm::vec3 hinge = figure.rest[limb.lower][3];
            if (bone == first) {
                return hinge - glm::vec3(figure.rest[limb.upper][3]);
            }
            if (bone == first + 1 || (bone == first + 2 && first == upperArms[side])) {
                return ankleIn(figure.rest, limb) - hinge;
            }
        }
    }
    return glm::vec3(0);
}

/// Poses the target from the poses of one of the source's clips.
class PoseTransfer {
public:
    PoseTransfer(const UprightFigure& source, const UprightFigure& target,
                 std::span<const Matrices> poses)
        : m_source(source), m_target(target),
          m_scale(source.body.legLength > 0 ? target.body.legLength / source.body.legLength : 1),
          m_sourceAnkle(ankleIn(source.rest, source.body.legs[0]).y) {
        for (int index = 0; index < humanBoneCount; ++index) {
            const auto bone = static_cast<HumanBone>(index);
            if (source.bones[bone] && target.bones[bone]) {
                m_pairs.push_back(
                    {*source.bones[bone], *target.bones[bone],
                     glm::conjugate(rotationIn(source.rest, *source.bones[bone])) *
                         rotationBetween(restLineOf(target, bone), restLineOf(source, bone)) *
                         rotationIn(target.rest, *target.bones[bone])});
            }
        }
        // A file without a mesh may rest sunk into the ground, so its clip tells where that is.
        if (source.model.meshes.empty()) {
            m_sourceAnkle = std::numeric_limits<float>::max();
            for (const Matrices& pose : poses) {
                for (const Limb& leg : source.body.legs) {
                    m_sourceAnkle = std::min(m_sourceAnkle, ankleIn(pose, leg).y);
                }
            }
        }
    }

    [[nodiscard]] Matrices poseFor(const Matrices& source) const {
        Matrices nodes = m_target.rest;
        PoseEditor pose(m_target.model, nodes);
        const HumanBody& body = m_target.body;
        for (const Pair& pair : m_pairs) {
            pose.turnTo(pair.target, rotationIn(source, pair.source) * pair.offset);
        }
        const glm::vec3 crotch = m_source.body.crotchIn(source);
        glm::vec3 place = body.crotchIn(m_target.rest) +
                          (crotch - m_source.body.crotchIn(m_source.rest)) * m_scale;
        place.y = heightFor(crotch.y);
        pose.move(body.hips, place - body.crotchIn(nodes));
        for (const std::size_t side : {0, 1}) {
            const Limb& leg = body.legs[side];
            const Limb& own = m_source.body.legs[side];
            glm::vec3 ankle = pose.positionOf(leg.upper) +
                              (ankleIn(source, own) - glm::vec3(source[own.upper][3])) * m_scale;
            ankle.y = heightFor(ankleIn(source, own).y);
            pose.reach(leg, ankle, glm::vec3(0));
        }
        attachFeet(pose);
        pose.move(body.hips, {0, liftFor(source, nodes), 0});
        attachFeet(pose);
        return nodes;
    }

private:
    struct Pair {
        int source;
        int target;
        glm::quat offset; ///< The target's rotation relative to the source's, in any one pose.
    };

    [[nodiscard]] float heightFor(float sourceHeight) const {
        return ankleIn(m_target.rest, m_target.body.legs[0]).y +
               (sourceHeight - m_sourceAnkle) * m_scale;
    }

    /// Brings a foot that does not hang from its shin to the ankle.
    void attachFeet(PoseEditor& pose) const {
        for (const Limb& leg : m_target.body.legs) {
            if (leg.end) {
                pose.move(*leg.end, pose.tipOf(leg) - pose.positionOf(*leg.end));
            }
        }
    }

    /// How far to raise the target, so that it clears the ground by as much as the source does.
    [[nodiscard]] float liftFor(const Matrices& source, const Matrices& target) const {
        const auto clearanceOf = [](const UprightFigure& figure, const Matrices& nodes) {
            return figure.body.boundsIn(nodes).low.y - figure.body.boundsIn(figure.rest).low.y;
        };
        const float own = clearanceOf(m_target, target);
        return std::max(0.0F,
                        m_source.model.meshes.empty()
                            ? own
                            : clearanceOf(m_source, source) * m_target.stature / m_source.stature) -
               own;
    }

    const UprightFigure& m_source;
    const UprightFigure& m_target;
    float m_scale;
    float m_sourceAnkle; ///< The height of the source's ankle when its foot is on the ground.
    std::vector<Pair> m_pairs;
};

} // namespace

UprightFigure::UprightFigure(const Model& source, const Humanoid& found, const glm::mat3& turn)
    : model(source), bones(found), toUpright(turn), body(source, found, turn),
      rest(matricesAt(Clip(), 0)), stature(body.boundsIn(rest).size().y) {}

std::vector<glm::mat4> UprightFigure::matricesAt(const Clip& clip, float seconds) const {
    Matrices nodes = posedMatrices(model, clip, seconds);
    for (glm::mat4& node : nodes) {
        node = glm::mat4(toUpright) * node;
    }
    return nodes;
}

Clip retargeted(const Clip& clip, const UprightFigure& source, const UprightFigure& target) {
    Clip result{
        .name = clip.name, .seconds = clip.seconds, .fps = clip.fps, .firstFrame = clip.firstFrame};
    for (int index = 0; index < humanBoneCount; ++index) {
        const std::optional<int> node = target.bones[static_cast<HumanBone>(index)];
        if (node && std::ranges::count(result.motions, *node, &NodeMotion::node) == 0) {
            result.motions.push_back({.node = *node});
        }
    }
    const std::vector<float> times = frameTimesOf(clip);
    std::vector<Matrices> poses(times.size());
    std::ranges::transform(times, poses.begin(),
                           [&](float seconds) { return source.matricesAt(clip, seconds); });
    const PoseTransfer transfer(source, target, poses);
    for (std::size_t sample = 0; sample < times.size(); ++sample) {
        Matrices nodes = transfer.poseFor(poses[sample]);
        const PoseEditor pose(target.model, nodes);
        for (NodeMotion& motion : result.motions) {
            addKey(motion, times[sample], pose.localOf(motion.node));
        }
    }
    return result;
}

} // namespace sandtable
