#include "model/animation/retargeting.h"

#include "model/core/text.h"

#include <set>

namespace sandtable {
namespace {

bool leavesRest(const NodeMotion& motion, const Transform& rest) {
    const auto differs = [](const auto& track, auto value) {
        return std::ranges::any_of(track.values, [&](auto key) {
            return glm::length(key - value) > 1e-4F * std::max(1.0F, glm::length(value));
        });
    };
    return differs(motion.translation, rest.translation) || differs(motion.scale, rest.scale) ||
           differs(motion.rotation, rest.rotation) || !motion.matrix.times.empty();
}

/// Returns the factor on each axis from `rest` to `scale`, in axes that are turned by `offset`.
glm::vec3 growthOf(glm::vec3 scale, glm::vec3 rest, glm::quat offset) {
    const glm::mat3 axes = glm::mat3_cast(offset);
    const glm::vec3 factors = glm::mix(scale / rest, glm::vec3(1), glm::equal(rest, glm::vec3(0)));
    return factors * glm::matrixCompMult(axes, axes);
}

} // namespace

Retargeting::Retargeting(const Model& source, const Model& model, glm::vec3 up)
    : m_source(source), m_model(model), m_match(source, model, up) {}

Result<Clip> Retargeting::apply(const Clip& clip) const {
    Clip result = clip;
    result.materials.clear();
    result.glows.clear();
    QStringList lacking;
    const auto redirect = [&](auto& motions) {
        for (auto& motion : motions) {
            const QString& name = m_source.nodes[motion.node].name;
            motion.node = indexOf(m_match.nodes, [&](const auto& node) {
                              return node.source == motion.node;
                          }).value_or(-1);
            lacking += motion.node < 0 ? QStringList(name) : QStringList();
        }
        std::erase_if(motions, [](const auto& motion) { return motion.node < 0; });
    };
    redirect(result.motions);
    redirect(result.morphs);
    if (lacking.size() > std::ssize(result.motions) + std::ssize(result.morphs)) {
        return failure(Text::tr("the clip \"%1\" moves %2 nodes that the model lacks, such as "
                                "\"%3\"; export it from the same skeleton")
                           .arg(clip.name, QString::number(lacking.size()), lacking.front()));
    }
    if (!m_match.isIdentical && !result.motions.empty()) {
        result.motions = resampled(clip);
    }
    return result;
}

std::optional<Diagnostic> Retargeting::doubt() const {
    std::set<int> joints;
    for (const Mesh& mesh : m_model.meshes) {
        std::ranges::for_each(mesh.joints, [&](const Joint& joint) { joints.insert(joint.node); });
    }
    const auto paired = std::ranges::count_if(m_match.nodes, &SkeletonMatch::Pairing::isBone);
    if (paired == 0 || 4 * paired >= std::ssize(joints)) {
        return std::nullopt;
    }
    return Diagnostic{.severity = Severity::Warning,
                      .message = Text::tr("the file has only %1 of the model's bones, so the "
                                          "others stay at rest; export it from the same skeleton")
                                     .arg(paired)};
}

std::vector<NodeMotion> Retargeting::resampled(const Clip& clip) const {
    std::vector<NodeMotion> motions;
    std::vector<bool> driven;
    for (const SkeletonMatch::Pairing& node : m_match.nodes) {
        const auto own = std::ranges::find(clip.motions, node.source, &NodeMotion::node);
        const bool isKeyed = own != clip.motions.end();
        if (node.isBone || (isKeyed && !own->shown.times.empty()) ||
            (isKeyed && leavesRest(*own, m_match.sourceRest.local[own->node]))) {
            motions.push_back({.node = static_cast<int>(driven.size()),
                               .shown = isKeyed ? own->shown : Track<float>()});
        }
        driven.push_back(!motions.empty() && motions.back().node == std::ssize(driven));
    }
    for (const float seconds : frameTimesOf(clip)) {
        const Pose pose = poseAt(clip, seconds, driven);
        std::ranges::for_each(motions,
                              [&](NodeMotion& each) { addKey(each, seconds, pose[each.node]); });
    }
    return motions;
}

Pose Retargeting::poseAt(const Clip& clip, float seconds, const std::vector<bool>& driven) const {
    Pose source = m_match.sourceRest.local;
    applyClip(clip, seconds, source);
    const std::vector<glm::quat> sourceRotations = rotationsInModelSpace(m_source, source);
    const std::vector<glm::mat4> sourceMatrices = posedMatrices(m_source, clip, seconds);

    Pose pose = m_match.rest.local;
    std::vector<glm::quat> rotations;
    std::vector<glm::mat4> matrices;
    for (std::size_t node = 0; node < pose.size(); ++node) {
        const int parent = m_model.nodes[node].parent;
        const glm::quat parentRotation = parent < 0 ? glm::quat(1, 0, 0, 0) : rotations[parent];
        const glm::mat4 parentMatrix = parent < 0 ? glm::mat4(1) : matrices[parent];
        Transform& own = pose[node];
        if (const SkeletonMatch::Pairing& pairing = m_match.nodes[node]; driven[node]) {
            const int from = *pairing.source;
            const Transform& rest = m_match.sourceRest.local[from];
            own.rotation = glm::normalize(glm::conjugate(parentRotation) * m_match.rotation *
                                          sourceRotations[from] * pairing.offset);
            own.scale *= growthOf(source[from].scale, rest.scale, pairing.offset);

            // A node that stays on its parent still takes the source's own move away from rest.
            const int holder = m_source.nodes[from].parent;
            const glm::mat3 holderAxes(holder < 0 ? glm::mat4(1) : sourceMatrices[holder]);
            const glm::vec3 move = pairing.followsPosition
                                       ? glm::vec3(sourceMatrices[from][3])
                                       : holderAxes * (source[from].translation - rest.translation);
            const glm::vec3 start = pairing.followsPosition
                                        ? m_match.shift
                                        : glm::vec3(parentMatrix * glm::vec4(own.translation, 1));
            const glm::vec3 position = start + m_match.rotation * move * m_match.scale;
            if (glm::determinant(parentMatrix) != 0) {
                own.translation = glm::inverse(parentMatrix) * glm::vec4(position, 1);
            }
        }
        rotations.push_back(parentRotation * own.rotation);
        matrices.push_back(parentMatrix * own.matrix());
    }
    return pose;
}

} // namespace sandtable
