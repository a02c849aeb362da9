#pragma once

#include "model/assets/model.h"
#include "model/assets/rig.h"

#include <map>
#include <set>

namespace sandtable {

/// Where a clip's poses lie in `Figure::poses`.
struct BakedClip {
    int firstRow = 0;
    int rows = 1;     ///< From phase 0 to phase 1 inclusive.
    float stride = 0; ///< The ground covered by one cycle of it as a run, in the model's units.
};

/// A model made ready for a crowd: its rig, and the poses of just the clips that are in use.
struct Figure {
    Figure(ModelPtr source, const std::set<int>& clipsInUse);

    /// The row nearest to a phase of a clip. No clip gives the rest pose.
    [[nodiscard]] int poseRow(std::optional<int> clip, float phase) const;

    /// Materials with "team" in their name take the team's colour. If none has, all do, faintly.
    [[nodiscard]] bool takesTeamColor(int material) const;

    /// What those materials are multiplied by, for a team's linear colour.
    [[nodiscard]] glm::vec3 teamTint(glm::vec3 teamColor) const;

    ModelPtr model;
    Rig rig;
    bool hasTeamMaterial;
    Bounds bounds;                  ///< At rest.
    std::map<int, BakedClip> clips; ///< By index in the model.
    /// A row per pose, and in it each bone's skin matrix transposed: its top three rows.
    std::vector<glm::mat3x4> poses;
};

using FigurePtr = std::shared_ptr<const Figure>;

} // namespace sandtable
