#pragma once

#include "model/assets/model.h"
#include "model/chains/chain_set.h"

namespace sandtable {

/// A ready-made graph for one group of a chain set.
struct ChainPreset {
    const char* id; ///< The id of its action. Never rename one.
    QString label;
    /// Replaces or adds a group of the set, and returns that group's id. The model may be null.
    std::function<RecordId(ChainSet&, const Model*)> apply;
    bool startsSection = false; ///< A menu shows a separator above it.
};

/// A game's presets, in the order of their menu. See `pluginBehaviour`.
struct ChainPresets {
    using Subject = ChainSet;

    std::vector<ChainPreset> all{};
};

} // namespace sandtable
