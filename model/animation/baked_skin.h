#pragma once

#include "model/animation/rig.h"
#include "model/assets/model.h"
#include "model/platform/export.h"

#include <map>
#include <set>

namespace sandtable {

/// The rows of a `BakedSkin` that hold one clip's poses.
struct BakedClip {
    int firstRow = 0;
    int rows = 1; ///< The rows run from phase 0 to phase 1 inclusive.
    /// The distance covered by one cycle of the clip as a run, in the model's units.
    float stride = 0;
};

/// For each material of a model, how fully it takes the team's colour, from 0 to 1.
using Dyes = std::vector<float>;

/// Tints a surface with a team's colour, keeping its brightness. All colours are sRGB. The unit
/// shader does the same.
inline glm::vec3 dyed(glm::vec3 surface, glm::vec3 team, float strength) {
    return glm::mix(surface, team * std::max({surface.r, surface.g, surface.b}), strength);
}

/// A model baked for drawing in crowds: its rig, and sampled poses of the clips that are in use.
struct SANDTABLE_API BakedSkin {
    BakedSkin(ModelPtr source, const std::set<int>& clipsInUse, Dyes materialDyes);

    /// Returns the row nearest to a phase of a clip. Without a clip, returns the rest pose's row.
    [[nodiscard]] int poseRow(std::optional<int> clip, float phase) const;

    /// Returns the memory that the baked rows take.
    [[nodiscard]] std::size_t bakedBytes() const;

    ModelPtr model;
    Dyes dyes;
    Rig rig;
    Bounds bounds;                  ///< The bounds in the rest pose.
    std::map<int, BakedClip> clips; ///< Keyed by index in `Model::clips`.

    /// One row per pose. A row holds the top three rows of each bone's skin matrix, transposed.
    std::vector<glm::mat3x4> poses;

    /// The number of vertices in the meshes that deform. They are numbered one mesh after another.
    std::size_t morphedVertices = 0;
    /// One row per pose. A row holds each morphed vertex's position offset, then its normal offset.
    std::vector<glm::vec3> morphs;
};

using BakedSkinPtr = std::shared_ptr<const BakedSkin>;

} // namespace sandtable
