#pragma once

#include "model/formats/reduced_keys.h"
#include "model/geometry/transform.h"

namespace sandtable {

/// Records a transform a frame at a time, keeping only the keys that it needs.
struct TransformKeys {
    /// `tolerance` is the largest error allowed in the position. The rotation stays within 0.25°.
    TransformKeys(float tolerance, Spool& spool)
        : translation(tolerance, spool), rotation(0.001F, spool), scale(0.001F, spool) {}

    void add(const Transform& transform) {
        const glm::quat& turn = transform.rotation;
        const glm::vec4 numbers(turn.x, turn.y, turn.z, turn.w);
        translation.add(transform.translation);
        // q and -q are the same rotation. The one nearer the previous key interpolates the short
        // way.
        rotation.add(glm::dot(numbers, rotation.last()) < 0 ? -numbers : numbers);
        scale.add(transform.scale);
    }

    ReducedKeys<glm::vec3> translation;
    ReducedKeys<glm::vec4> rotation;
    ReducedKeys<glm::vec3> scale;
};

/// Returns the transform with no axis scaled to nothing. Formats hide a thing by shrinking it, and
/// their readers must still be able to invert its matrix.
inline Transform invertible(Transform transform) {
    constexpr float leastScale = 1e-5F;
    transform.scale =
        glm::mix(transform.scale, glm::vec3(leastScale), glm::equal(transform.scale, glm::vec3(0)));
    return transform;
}

} // namespace sandtable
