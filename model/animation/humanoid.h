#pragma once

#include "model/assets/human_bone.h"
#include "model/assets/model.h"

namespace sandtable {

// The first bone of each limb, with the left before the right.
inline constexpr std::array upperArms{HumanBone::LeftUpperArm, HumanBone::RightUpperArm};
inline constexpr std::array thighs{HumanBone::LeftThigh, HumanBone::RightThigh};

/// Why a skeleton is no humanoid.
struct SkeletonFault {
    enum class Kind { Missing, NotHangingFromOther, SameNodeAsOther };

    Kind kind;
    HumanBone bone;
    HumanBone other = bone;
};

/// Which of a model's nodes is each bone of a humanoid.
class SANDTABLE_API Humanoid {
public:
    [[nodiscard]] std::optional<int> operator[](HumanBone bone) const {
        return m_nodes[static_cast<std::size_t>(bone)];
    }
    std::optional<int>& operator[](HumanBone bone) {
        return m_nodes[static_cast<std::size_t>(bone)];
    }

    /// A humanoid needs hips, a chest, and two bones for each limb, each under the one that carries
    /// it.
    [[nodiscard]] std::optional<SkeletonFault> firstFault(const Model& model) const;
    [[nodiscard]] bool isWhole(const Model& model) const { return !firstFault(model); }

private:
    std::array<std::optional<int>, humanBoneCount> m_nodes{};
};

/// Finds a humanoid's bones by their names, or else by the shape of the skeleton, and applies the
/// corrections that name a node of the model. `toUpright` turns the model so that it stands along
/// +Y and faces +Z. The result need not be whole.
SANDTABLE_API Humanoid findHumanoid(const Model& model,
                                    const std::vector<const BoneRole*>& corrections = {},
                                    const glm::mat3& toUpright = glm::mat3(1));

/// Returns the lowest node that both nodes are within, if there is one.
std::optional<int> commonAncestor(const Model& model, int one, int other);

/// Returns the nodes from a child of `top` down to `bottom`. Empty unless `bottom` is under `top`.
std::vector<int> pathDown(const Model& model, int top, int bottom);

} // namespace sandtable
