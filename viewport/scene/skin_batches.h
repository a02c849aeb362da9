#pragma once

#include "viewport/scene/live_poses.h"
#include "viewport/scene/surfaces.h"
#include "viewport/scene_content.h"

namespace sandtable::viewport {

/// The draw batches of a baked skin at one level of detail.
struct DetailLevel {
    /// One surface's batch.
    struct Part {
        Surface surface;
        std::unique_ptr<DrawBatch> batch;
    };

    /// Sets the instances of each batch to those whose outfit it is part of. `outfits` may be empty
    /// if the model has no kit. Transparent surfaces are sorted from the farthest to the eye.
    void setInstances(const std::vector<UnitInstance>& instances,
                      std::span<const KitOptions> outfits, glm::vec3 eye) const;

    std::vector<Part> parts;
    int triangles = 0; ///< Of the usual outfit.
};

/// Whether instances take their poses from the skin's baked rows or from `LivePoses`.
enum class Posing { Baked, Live };

/// Makes a level of detail for each of `errors`. An error is the size of the details that are left
/// out, as a share of the model's size; 0 keeps them all. A level has a batch for each `Surface` of
/// the skin, wireframes included, whose instances are `UnitInstance`s. If `live` is null, the
/// batches use the baked poses.
std::vector<DetailLevel> makeSkinBatches(SceneNode parent, const BakedSkin& bakedSkin,
                                         const Wireframe& wireframe, std::span<const float> errors,
                                         const LivePoses* live, ShadowCasting shadows);

} // namespace sandtable::viewport
