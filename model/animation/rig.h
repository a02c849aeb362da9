#pragma once

#include "model/assets/model.h"
#include "model/geometry/bounds.h"
#include "model/platform/export.h"

#include <span>

namespace sandtable {

/// One set of bones for a whole model, so that skinned and rigid meshes are posed the same way. A
/// rigid mesh is bound to a single bone at its node.
struct SANDTABLE_API Rig {
    explicit Rig(const Model& model);

    /// Returns, for each bone, the matrix that takes its vertices to the model's space.
    [[nodiscard]] std::vector<glm::mat4> skinMatrices(std::span<const glm::mat4> nodes) const;

    std::vector<Joint> bones;
    /// The influences by mesh and vertex. Their joints are indices in `bones`.
    std::vector<std::vector<Influence>> influences;
};

/// Identifies one vertex of a model.
struct VertexId {
    std::uint32_t mesh = 0;
    std::uint32_t vertex = 0;
};

/// Returns every vertex of the model, one mesh after another.
SANDTABLE_API std::vector<VertexId> allVertices(const Model& model);

/// Returns the morphed and skinned positions of `vertices`, which must be in mesh order, at a time
/// in a clip.
SANDTABLE_API std::vector<glm::vec3> posedPositions(const Model& model, const Rig& rig,
                                                    const Clip& clip, float seconds,
                                                    std::span<const VertexId> vertices);

/// Returns the morphed and skinned positions of all of the model's vertices at a time in a clip.
SANDTABLE_API std::vector<glm::vec3> posedPositions(const Model& model, const Clip& clip,
                                                    float seconds);

SANDTABLE_API Bounds restBounds(const Model& model);

} // namespace sandtable
