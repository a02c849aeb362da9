#pragma once

#include "model/battle/frame.h"
#include "model/platform/export.h"
#include "model/prepare/asset_cache.h"

#include <functional>

// Fights the same battle with different random seeds.
namespace sandtable {

/// How the battle ended with one seed.
struct Outcome {
    std::uint32_t seed = 0;
    Survivors survivors; ///< On the last frame.
    std::optional<SideNumber> winner{};
    std::map<RecordId, int> firedTriggers{}; ///< By order, the frame on which its trigger fired.
};

/// Fights the project with the seed, on one thread. Returns none if `goesOn` returns false before
/// the end.
SANDTABLE_API std::optional<Outcome> fightWithSeed(const Project& project, std::uint32_t seed,
                                                   AssetCache& assets,
                                                   const std::function<bool()>& goesOn = {});

/// The CSV header and row for outcomes, without line endings. The columns are `seed`, `winner`, and
/// the survivors of each team.
SANDTABLE_API QString outcomeHeader(const std::vector<Side>& sides);
SANDTABLE_API QString outcomeRow(const std::vector<Side>& sides, const Outcome& outcome);

} // namespace sandtable
