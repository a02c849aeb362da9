#pragma once

#include "model/battle/frame.h"
#include "model/prepare/asset_cache.h"

#include <functional>

// The same armies fighting with other luck.
namespace sandtable {

struct Outcome {
    std::uint32_t seed = 0;
    Survivors survivors; ///< On the last frame.
};

/// Fights the project with that seed, on one thread. None if `goesOn` says to stop first.
std::optional<Outcome> fightWithSeed(const Project& project, std::uint32_t seed, AssetCache& assets,
                                     const std::function<bool()>& goesOn = {});

/// `seed,winner`, then a column of survivors for each team. Both are lines of CSV without an
/// ending.
QString outcomeHeader(const std::vector<Side>& sides);
QString outcomeRow(const std::vector<Side>& sides, const Outcome& outcome);

} // namespace sandtable
