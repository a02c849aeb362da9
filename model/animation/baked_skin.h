#pragma once

#include "model/animation/rig.h"
#include "model/assets/model.h"

#include <map>
#include <set>

namespace sandtable {

/// Where a clip's poses lie among a figure's rows.
struct BakedClip {
    int firstRow = 0;
    int rows = 1;     ///< From phase 0 to phase 1 inclusive.
    float stride = 0; ///< The ground covered by one cycle of it as a run, in the model's units.
};

/// For each material of a model, how fully it takes the team's colour, from 0 to 1.
using Dyes = std::vector<float>;

/// A surface in a team's colour: as bright as before, in the team's hue. All are as displayed.
/// The unit shader does the same.
inline glm::vec3 dyed(glm::vec3 surface, glm::vec3 team, float strength) {
    return glm::mix(surface, team * std::max({surface.r, surface.g, surface.b}), strength);
}

/// A model made ready for a crowd: its rig, and the poses of just the clips that are in use.
struct BakedSkin {
    BakedSkin(ModelPtr source, const std::set<int>& clipsInUse, Dyes materialDyes);

    /// The row nearest to a phase of a clip. No clip gives the rest pose.
    [[nodiscard]] int poseRow(std::optional<int> clip, float phase) const;

    /// The memory that its baked rows take.
    [[nodiscard]] std::size_t bakedBytes() const;

    ModelPtr model;
    Dyes dyes;
    Rig rig;
    Bounds bounds;                  ///< At rest.
    std::map<int, BakedClip> clips; ///< By index in the model.

    /// A row per pose, and in it each bone's skin matrix transposed: its top three rows.
    std::vector<glm::mat3x4> poses;

    /// The vertices of the meshes that deform, which are numbered one mesh after another.
    std::size_t morphedVertices = 0;
    /// A row per pose, and in it each such vertex's offset and then its normal's.
    std::vector<glm::vec3> morphs;
};

using BakedSkinPtr = std::shared_ptr<const BakedSkin>;

} // namespace sandtable
