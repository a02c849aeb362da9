#pragma once

#include "model/assets/model.h"
#include "model/geometry/transform.h"

namespace sandtable {

/// The node at that moment of its motion. What that does not animate stays as it is in `rest`.
Transform sampled(const NodeMotion& motion, float seconds, const Transform& rest);

/// The same as a matrix, which keeps any shear.
glm::mat4 localMatrix(const NodeMotion& motion, float seconds, const glm::mat4& rest);

/// Adds a key to each of its three tracks.
void addKey(NodeMotion& motion, float seconds, const Transform& transform);

/// Each node's transform relative to its parent.
using Pose = std::vector<Transform>;

Pose restPose(const Model& model);

/// Overwrites what the clip animates, and leaves the rest of the pose alone.
void applyClip(const Clip& clip, float seconds, Pose& pose);

/// Each node's matrix relative to its parent at a moment of a clip.
std::vector<glm::mat4> localMatrices(const Model& model, const Clip& clip, float seconds);

/// From matrices that are relative to each node's parent.
std::vector<glm::mat4> inModelSpace(const Model& model, std::vector<glm::mat4> matrices);

/// Whether each node is shown at a moment of a clip, by its own account.
std::vector<bool> shownNodes(const Model& model, const Clip& clip, float seconds);

/// Each node's matrix in the model's space at rest.
std::vector<glm::mat4> restMatrices(const Model& model);

/// Each node's matrix in the model's space at a moment of a clip.
std::vector<glm::mat4> posedMatrices(const Model& model, const Clip& clip, float seconds);

} // namespace sandtable
