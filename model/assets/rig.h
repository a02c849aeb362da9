#pragma once

#include "model/assets/model.h"
#include "model/core/bounds.h"

#include <span>

namespace sandtable {

/// One set of bones for a whole model, so that skinned and rigid meshes are posed the same way:
/// a rigid mesh hangs on a single bone at its node.
struct Rig {
    explicit Rig(const Model& model);

    /// For each bone, the matrix that takes its vertices to the model's space.
    [[nodiscard]] std::vector<glm::mat4> skinMatrices(std::span<const glm::mat4> nodes) const;

    std::vector<Joint> bones;
    std::vector<std::vector<Influence>> influences; ///< Per mesh and vertex, naming `bones`.
};

/// The weighted sum of the skin matrices that move one vertex.
glm::mat4 vertexMatrix(const Influence& influence, std::span<const glm::mat4> skin);

/// The vertices of all meshes, one mesh after another, given each node's matrix.
std::vector<glm::vec3> posedPositions(const Model& model, const Rig& rig,
                                      std::span<const glm::mat4> nodes);

Bounds restBounds(const Model& model);

} // namespace sandtable
