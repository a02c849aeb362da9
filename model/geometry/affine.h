#pragma once

#include "model/geometry/transform.h"
#include "model/platform/export.h"

namespace sandtable {

/// Any affine matrix, even a sheared one, decomposed as `outer.matrix() * mat4_cast(inner)`.
struct SANDTABLE_API Affine {
    Transform outer;
    glm::quat inner{1, 0, 0, 0}; ///< The identity unless the matrix has shear.

    static Affine fromMatrix(const glm::mat4& matrix);
};

} // namespace sandtable
