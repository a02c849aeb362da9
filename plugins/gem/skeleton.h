#pragma once

#include "plugins/gem/expansion.h"

#include <glm/glm.hpp>

#include <optional>

namespace sandtable::gem {

/// A bone of an `.mdl`.
struct Bone {
    QString name;
    /// The index in `Skeleton::bones`, or -1 for a root.
    int parent = -1;
    /// The transform into the first root's space, which is right-handed. When a part is placed, its
    /// slot's transform replaces that root's.
    glm::mat4 matrix{1};
    const Item* block = nullptr;
};

/// The bones of an `.mdl`, parents first. The bones point into the expanded file, which must
/// outlive the skeleton.
struct Skeleton {
    Skeleton() = default;
    explicit Skeleton(const Item& model);

    /// Returns the first bone with that name in any letter case, or null.
    [[nodiscard]] const Bone* find(const QString& name) const;
    [[nodiscard]] glm::mat4 matrixAbove(const Bone& bone) const {
        return bone.parent < 0 ? glm::mat4(1) : bones[bone.parent].matrix;
    }
    [[nodiscard]] bool hasMeshes() const;
    [[nodiscard]] QStringList names() const;

    std::vector<Bone> bones;
};

/// Returns `matrix` as overridden by the block's `Position`, `Orientation` and `Matrix34` keys.
glm::mat4 transformIn(const Item& block, glm::mat4 matrix = glm::mat4(1));
/// Returns the file name of the bone's most detailed mesh, or an empty string.
QString meshOf(const Bone& bone);

} // namespace sandtable::gem
