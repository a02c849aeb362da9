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
};

/// How an army's units appear. Nothing in it affects the outcome of the battle.
struct Look {
    FigurePtr figure;
    float scale = 1; ///< From the model's units to metres.
    std::array<std::vector<WeightedClip>, unitStates.size()> clips{};

    [[nodiscard]] const std::vector<WeightedClip>& clipsFor(UnitState state) const {
        return clips[static_cast<std::size_t>(state)];
    }
};

/// The models that could be read, by the id of their record.
using LoadedModels = std::map<RecordId, ModelPtr>;

/// Reads every model of the project, and reports those that fail and the clips that they lack.
LoadedModels loadModels(const Project& project, AssetCache& assets, Diagnostics& problems);

/// A placement without a readable model gets the stand-in figure.
Look lookOf(const Placement& placement, const Project& project, const LoadedModels& models,
            AssetCache& assets);

/// The model that a template or a placement wears, if it could be read.
ModelPtr modelOf(const Record& unit, const Project& project, const LoadedModels& models);

} // namespace sandtable
