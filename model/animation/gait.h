#pragma once

#include "model/animation/rig.h"

namespace sandtable {

// Measures how a clip moves an upright model over the ground. Vectors are (x, z), in the model's
// units.

/// Returns the ground covered by one cycle, judged by how fast the lowest vertices sweep backwards,
/// as a planted foot does. Returns none if nothing is lifted and swept far enough to be a gait.
std::optional<glm::vec2> measureStride(const Model& model, const Rig& rig, const Clip& clip);

/// Removes the travel from each clip that ends in its starting pose but further on. A fall, which
/// ends in another pose, keeps its motion. The model's first node must be a root that no clip
/// moves.
void removeRootMotion(Model& model);

} // namespace sandtable
