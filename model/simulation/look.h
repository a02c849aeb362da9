#pragma once

#include "model/assets/figure.h"
#include "model/document/project.h"
#include "model/placement/placement.h"
#include "model/simulation/asset_cache.h"

#include <array>

namespace sandtable {

struct WeightedClip {
    int clip = 0; ///< Its index in the model.
    float weight = 1;

    bool operator==(const WeightedClip&) const = default;
};

/// How an army's units appear. Nothing in it affects the outcome of the battle.
struct Look {
    FigurePtr figure;
    FigurePtr proxy; ///< A lighter figure with the same size and clips, or null.
    float scale = 1; ///< From the model's units to metres.
    std::array<std::vector<WeightedClip>, unitStates.size()> clips{};
    std::optional<glm::vec3> muzzle; ///< Where it is as the attack begins, in the model's space.

    [[nodiscard]] const std::vector<WeightedClip>& clipsFor(UnitState state) const {
        return clips[static_cast<std::size_t>(state)];
    }

    /// Whether some part takes the team's colour strongly enough to tell the team by.
    [[nodiscard]] bool showsTeam() const;

    bool operator==(const Look&) const = default;
};

/// Reads every model of the project, and reports those that fail and what units miss in them.
Assemblies loadModels(const Project& project, AssetCache& assets, FileVersions& files,
                      Diagnostics& problems);

/// A placement without a readable model gets the stand-in figure.
Look lookOf(const Placement& placement, const Project& project, const Assemblies& models,
            AssetCache& assets);

/// The model that a template or a placement wears, if it could be read.
ModelPtr modelOf(const Record& unit, const Project& project, const Assemblies& models);

/// What is said of a model that has no clips.
QString noClipsMessage();

} // namespace sandtable
