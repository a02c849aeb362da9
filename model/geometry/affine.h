#pragma once

#include "model/geometry/transform.h"
#include "model/platform/export.h"

namespace sandtable {

/// Any affine matrix, even a sheared one, decomposed as `outer.matrix() * mat4_cast(inner)`.
struct SANDTABLE_API Affine {
    Transform outer;
    glm::quat inner{1, 0, 0, 0}; ///< The identity unless the matrix has shear.

    static Affine fromMatrix(const glm::mat4& matrix);

    /// Returns the same matrix, with the axes of its scale ordered so that the inner rotation is as
    /// near to `rotation` as it can be. Keys that are matched in this way can be interpolated.
    [[nodiscard]] Affine withInnerNear(glm::quat rotation) const;
};

} // namespace sandtable
