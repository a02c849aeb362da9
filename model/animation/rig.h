#pragma once

#include "model/assets/model.h"
#include "model/geometry/bounds.h"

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

struct VertexId {
    std::uint32_t mesh = 0;
    std::uint32_t vertex = 0;
};

/// One mesh after another.
std::vector<VertexId> allVertices(const Model& model);

/// Where some vertices are at a moment of a clip, morphed and skinned. They must be in mesh order.
std::vector<glm::vec3> posedPositions(const Model& model, const Rig& rig, const Clip& clip,
                                      float seconds, std::span<const VertexId> vertices);

/// The same for all of them.
std::vector<glm::vec3> posedPositions(const Model& model, const Clip& clip, float seconds);

Bounds restBounds(const Model& model);

} // namespace sandtable
