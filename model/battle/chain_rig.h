#pragma once

#include "model/chains/bone_masks.h"
#include "model/platform/export.h"
#include "model/units/state_chain.h"

namespace sandtable {

/// A chain set bound to the model of one batch of units.
struct SANDTABLE_API ChainRig {
    /// An animation group that has chains. Each unit has one player for each track.
    struct Track {
        int group = 0;                         ///< The group's index in the chain set.
        std::vector<std::optional<int>> clips; ///< By chain, an index in `Model::clips`.

        bool operator==(const Track&) const = default;
    };

    /// A chain that one track is asked to play.
    struct Request {
        int track = 0; ///< Index in `tracks`.
        QString chain;

        bool operator==(const Request&) const = default;
    };

    /// Requests that cannot be played are left out.
    ChainRig(const ChainSet& source, const std::vector<StateChain>& wanted, const Model& model,
             ChainGraphsPtr compiled);

    [[nodiscard]] const std::vector<Request>& requestsOn(AnimationEvent event) const {
        return requests[static_cast<std::size_t>(event)];
    }

    [[nodiscard]] const ChainGraph& graphOf(int track) const {
        return (*graphs)[tracks[track].group];
    }

    RecordId set = RecordId::None;
    ChainGraphsPtr graphs; ///< By group. The players in a frame point into these.
    ChainTimingParams timingParams;
    BoneMasks masks;
    std::vector<Track> tracks;
    std::array<std::vector<Request>, animationEventCount> requests{}; ///< By event.
    QStringList stages; ///< The first track's construction chains: BUILD1, BUILD2 and so on.
    bool followsActions = false; ///< Some request is for an action that is finer than a state.

    bool operator==(const ChainRig&) const = default;
};

} // namespace sandtable
