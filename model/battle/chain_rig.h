#pragma once

#include "model/chains/bone_masks.h"
#include "model/units/state_chain.h"

namespace sandtable {

/// A chain set as one army plays it on its model.
struct ChainRig {
    /// A group that has chains. Each unit has a player for each.
    struct Track {
        int group = 0;                         ///< Its place in the set.
        std::vector<std::optional<int>> clips; ///< Of each chain, in the model.

        bool operator==(const Track&) const = default;
    };

    struct Request {
        int track = 0;
        QString chain;

        bool operator==(const Request&) const = default;
    };

    /// Requests that cannot be played are left out.
    ChainRig(const ChainSet& source, const std::vector<StateChain>& wanted, const Model& model,
             ChainGraphsPtr compiled);

    [[nodiscard]] const std::vector<Request>& requestsOn(AnimationEvent event) const {
        return requests[static_cast<std::size_t>(event)];
    }

    RecordId set = RecordId::None;
    ChainGraphsPtr graphs; ///< By group. The players in a frame point into it.
    ChainTimingParams timingParams;
    BoneMasks masks;
    std::vector<Track> tracks;
    std::array<std::vector<Request>, animationEventCount> requests{};
    QStringList stages; ///< The first track's BUILD1, BUILD2 and so on.

    bool operator==(const ChainRig&) const = default;
};

} // namespace sandtable
