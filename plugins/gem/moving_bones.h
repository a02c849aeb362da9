#pragma once

#include "plugins/gem/clip_writer.h"

namespace sandtable::gem {

/// The bones that another program's model needs in the game: one for each node that a clip moves
/// and that carries an unskinned mesh. Each rests at its node's origin, with the game's axes.
class MovingBones {
public:
    /// `toGame` leads from the model's space to the game's. No bone gets the name `root`.
    MovingBones(const Model& model, const glm::mat4& toGame, const QString& root);

    /// Returns the index of the bone that carries the node, or none for the root bone.
    [[nodiscard]] std::optional<int> boneOf(int node) const {
        return node >= 0 && node < std::ssize(m_boneOfNode) ? m_boneOfNode[node] : std::nullopt;
    }

    /// Returns where a bone, or else the root bone, rests in the game's space.
    [[nodiscard]] glm::vec3 originOf(std::optional<int> bone) const {
        return bone ? m_origins[*bone] : glm::vec3(0);
    }

    std::vector<AnimatedBone> bones;

private:
    std::vector<std::optional<int>> m_boneOfNode;
    std::vector<glm::vec3> m_origins;
};

} // namespace sandtable::gem
