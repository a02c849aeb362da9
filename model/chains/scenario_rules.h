#pragma once

#include "model/chains/chain_set.h"
#include "model/chains/player.h"

namespace sandtable {

/// The players of a set's groups, in the set's order. A group without chains has none.
using ChainPlayers = std::vector<std::optional<ChainPlayer>>;

/// Makes a game's requests of one unit's players. It is called before each tick, and keeps its own
/// state from one call to the next.
using AnimationDriver = std::function<void(const Situation&, ChainPlayers&)>;

/// How a game turns a unit's situations into requests. See `pluginBehaviour`.
struct ScenarioRules {
    using Subject = ChainSet;

    /// Returns a driver that is at its first tick. The set must outlive the driver.
    std::function<AnimationDriver(const ChainSet&)> driverFor = [](const ChainSet&) {
        return AnimationDriver([](const Situation&, ChainPlayers&) {});
    };

    /// Whether the requests for the set depend on the field of a `Situation` that has this key.
    std::function<bool(const ChainSet&, const QString& key)> dependsOn =
        [](const ChainSet&, const QString&) { return false; };
};

} // namespace sandtable
