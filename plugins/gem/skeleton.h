#pragma once

#include "plugins/gem/expansion.h"

#include <glm/glm.hpp>

#include <optional>

namespace sandtable::gem {

struct Bone {
    QString name;
    int parent = -1;
    glm::mat4 matrix{
        1}; ///< In the first root's space, which is right-handed. A slot takes that root's place.
    const Item* block = nullptr;
};

/// The bones of a model's file, parents first. It points into that.
struct Skeleton {
    Skeleton() = default;
    explicit Skeleton(const Item& model);

    /// The first of that name in any letter case, or null.
    [[nodiscard]] const Bone* find(const QString& name) const;
    [[nodiscard]] glm::mat4 matrixAbove(const Bone& bone) const {
        return bone.parent < 0 ? glm::mat4(1) : bones[bone.parent].matrix;
    }
    [[nodiscard]] bool hasMeshes() const;

    std::vector<Bone> bones;
};

/// That matrix with whatever the block's keys override.
glm::mat4 transformIn(const Item& block, glm::mat4 matrix = glm::mat4(1));
/// The file of the bone's finest mesh, or an empty name.
QString meshOf(const Bone& bone);

} // namespace sandtable::gem
