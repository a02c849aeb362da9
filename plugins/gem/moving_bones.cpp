#include "plugins/gem/moving_bones.h"

#include "model/animation/pose.h"

#include <glm/gtc/matrix_transform.hpp>

#include <QRegularExpression>

namespace sandtable::gem {
namespace {

bool movesRigidMesh(const Model& model, int node) {
    const auto moves = [node](const Clip& clip) {
        return std::ranges::count(clip.motions, node, &NodeMotion::node) > 0;
    };
    const auto isCarried = [&](const Mesh& mesh) {
        return model.isWithin(mesh.node, node) && mesh.joints.empty();
    };
    return std::ranges::any_of(model.clips, moves) && std::ranges::any_of(model.meshes, isCarried);
}

} // namespace

MovingBones::MovingBones(const Model& model, const glm::mat4& toGame, const QString& root) {
    static const QRegularExpression unsafe("[^a-z0-9_]+");
    const std::vector<glm::mat4> rest = restMatrices(model);
    // From the space of a bone, or of the root bone, to that of its node.
    const auto toNode = [&](std::optional<int> bone) {
        return glm::inverse(toGame * (bone ? rest[bones[*bone].node] : glm::mat4(1))) *
               glm::translate(glm::mat4(1), originOf(bone));
    };
    QStringList names{root.toLower()};
    for (int node = 0; node < std::ssize(model.nodes); ++node) {
        const std::optional<int> parent = boneOf(model.nodes[node].parent);
        if (!movesRigidMesh(model, node) || glm::determinant(rest[node]) == 0) {
            m_boneOfNode.push_back(parent);
            continue;
        }
        QString name = model.nodes[node].name.toLower().replace(unsafe, "_");
        while (name.isEmpty() || names.contains(name)) {
            name += QString::number(node);
        }
        names << name;
        m_boneOfNode.emplace_back(bones.size());
        m_origins.emplace_back(toGame * rest[node][3]);
        bones.push_back(
            {name, node, parent ? bones[*parent].node : -1, glm::inverse(toNode(parent))});
        bones.back().after = toNode(m_boneOfNode.back());
    }
}

} // namespace sandtable::gem
