#pragma once

#include "model/assets/figure.h"
#include "model/document/project.h"
#include "model/placement/placement.h"
#include "model/simulation/asset_cache.h"
#include "model/simulation/chain_rig.h"
#include "model/simulation/curve_rig.h"

#include <array>

namespace sandtable {

struct WeightedClip {
    int clip = 0; ///< Its index in the model.
    float weight = 1;

    bool operator==(const WeightedClip&) const = default;
};

/// How an army's units appear. Only its rigs affect the outcome of the battle: a shot waits for
/// its chain, and leaves from where they have put the muzzle.
struct Look {
    FigurePtr figure;
    FigurePtr proxy; ///< A lighter figure with the same size and clips, or null.
    float scale = 1; ///< From the model's units to metres.
    std::array<std::vector<WeightedClip>, unitStates.size()> clips{};
    std::optional<glm::vec3> muzzle; ///< Where it is as the attack begins, in the model's space.
    std::optional<int> muzzleNode;
    bool isRigid = false;           ///< No mesh of it is skinned.
    std::optional<ChainRig> chains; ///< In place of the clips.
    std::optional<CurveRig> curves;
    Stance feigned = Stance::Standing; ///< One that it has no clips for, and is bent into.

    /// Whether its pose is more than a clip, and so cannot be baked.
    [[nodiscard]] bool isArticulated() const { return chains || curves; }

    /// Whether it stays upright and burns when it dies.
    [[nodiscard]] bool isMachine() const { return isArticulated() && isRigid; }
    [[nodiscard]] std::size_t trackCount() const { return chains ? chains->tracks.size() : 0; }
    [[nodiscard]] std::size_t keptSignals() const { return curves ? curves->keptSignals : 0; }

    /// The state is one of `unitStates`.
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
Look lookOf(const Placement& placement, Stance stance, const Project& project,
            const Assemblies& models, AssetCache& assets);

/// The clips and the nodes that its chains and its curves miss in its model, and a chain that slows
/// its fire.
Diagnostics problemsOfRigs(const Look& look, const Placement& placement, const Project& project);

/// The model that a template or a placement wears, if it could be read.
ModelPtr modelOf(const Record& unit, const Project& project, const Assemblies& models);

/// What is said of a model that has no clips.
QString noClipsMessage();

} // namespace sandtable
