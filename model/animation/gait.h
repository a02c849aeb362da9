#pragma once

#include "model/animation/rig.h"

namespace sandtable {

// What a clip does over the ground, measured on an upright model. Vectors are (x, z), in the
// model's units.

/// The ground that one cycle covers, judged by how fast the lowest vertices sweep the other way,
/// as a planted foot does. None if nothing is lifted and swept far enough for it to be a gait.
std::optional<glm::vec2> measureStride(const Model& model, const Rig& rig, const Clip& clip);

/// Keeps on the spot each clip that ends as it began but further on. A fall, which ends in another
/// pose, keeps its motion. The model's first node must be a root that no clip moves.
void removeRootMotion(Model& model);

} // namespace sandtable
