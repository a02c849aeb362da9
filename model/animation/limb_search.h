#pragma once

#include "model/animation/humanoid.h"

#include <span>

// The two ways in which `findHumanoid` looks for arms and legs.
namespace sandtable {

/// Whether the name is that of a control, a twist bone or an end marker.
bool isHelperBone(const QString& name);

/// Returns whichever limbs have the names that Mixamo, Unreal, Rigify, KayKit or BVH files use.
Humanoid limbsByName(const Model& model);

/// Returns all four limbs of a skeleton that stands upright on two legs, or else none. `places`
/// holds each node's rest position, with +Y up and the figure facing +Z.
std::optional<Humanoid> limbsByShape(const Model& model, std::span<const glm::vec3> places);

} // namespace sandtable
