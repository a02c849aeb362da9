#pragma once

#include "viewport/scene/live_poses.h"
#include "viewport/scene/surfaces.h"
#include "viewport/scene_content.h"

namespace sandtable::viewport {

/// A figure at one level of detail.
struct Level {
    std::vector<std::unique_ptr<DrawBatch>> batches;
    int triangles = 0;
};

enum class Posing { Baked, Live };

/// For each grain, a batch for each set of a figure's meshes that share their maps and their
/// blending, and for its wires. Their instances are `UnitInstance`s. A grain is the size of the
/// details that are left out, as a share of the figure's; 0 keeps them all. Without `live`, the
/// poses are the baked ones.
std::vector<Level> makeSkinBatches(SceneNode parent, const BakedSkin& bakedSkin, const Wires& wires,
                                   std::span<const float> grains, const LivePoses* live,
                                   bool hasShadows);

} // namespace sandtable::viewport
