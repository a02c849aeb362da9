#pragma once

#include "model/assets/model.h"
#include "model/geometry/transform.h"
#include "model/platform/export.h"

#include <span>

namespace sandtable {

/// Samples a node's motion. Whatever the motion does not animate is taken from `rest`.
SANDTABLE_API Transform sampled(const NodeMotion& motion, float seconds, const Transform& rest);

/// Samples a node's motion as a matrix, which keeps any shear that `sampled` would lose.
SANDTABLE_API glm::mat4 localMatrix(const NodeMotion& motion, float seconds, const glm::mat4& rest);

/// Adds a key to the motion's translation, rotation and scale tracks.
SANDTABLE_API void addKey(NodeMotion& motion, float seconds, const Transform& transform);

/// Returns a time for each of the clip's frames, from its start to its end inclusive.
SANDTABLE_API std::vector<float> frameTimesOf(const Clip& clip);

/// Each node's transform relative to its parent.
using Pose = std::vector<Transform>;

SANDTABLE_API Pose restPose(const Model& model);

/// Overwrites what the clip animates, and leaves the rest of the pose alone.
SANDTABLE_API void applyClip(const Clip& clip, float seconds, Pose& pose);

/// Returns each node's matrix relative to its parent at a time in a clip.
SANDTABLE_API std::vector<glm::mat4> localMatrices(const Model& model, const Clip& clip,
                                                   float seconds);

/// Converts each node's matrix from its parent's space to the model's space.
SANDTABLE_API std::vector<glm::mat4> inModelSpace(const Model& model,
                                                  std::vector<glm::mat4> matrices);

/// The reverse of `inModelSpace`, for formats that cannot shear. Each node is placed from where its
/// parent's transform has really put the parent, so that the errors do not add up along a limb.
/// `parents` has each node's parent, which comes before it, or -1.
SANDTABLE_API Pose localTransformsOf(std::span<const int> parents, std::vector<glm::mat4> matrices);

/// Returns each node's own visibility at a time in a clip, regardless of its ancestors'.
SANDTABLE_API std::vector<bool> shownNodes(const Model& model, const Clip& clip, float seconds);

/// Returns each node's matrix in the model's space, in the rest pose.
SANDTABLE_API std::vector<glm::mat4> restMatrices(const Model& model);

/// Returns each node's matrix in the model's space at a time in a clip.
SANDTABLE_API std::vector<glm::mat4> posedMatrices(const Model& model, const Clip& clip,
                                                   float seconds);

} // namespace sandtable
