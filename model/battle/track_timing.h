#pragma once

#include "model/battle/battle.h"
#include "model/chains/chain.h"
#include "model/units/animation_event.h"

namespace sandtable {

/// All that decides which chain one track of a rig is on, and at which phase, while its unit lives.
/// It leaves out names, clips, sounds, and the chains that only death or nothing requests. Tracks
/// with equal timings play alike in the same fight. A chain is given by its index in `chains`.
struct TrackTiming {
    struct TimedChain {
        int namesake = 0; ///< The first chain with this one's name, which is the one that plays.
        int begin = 0;    ///< Nodes are numbered in the order of their first mention.
        int end = 0;
        double phase = 0;
        int period = 0;
        int periodDeviation = 0;
        bool enableReverse = false;
        int firstWithClip = 0; ///< The first chain with the same clip; 0 if no chain can reverse.

        bool operator==(const TimedChain&) const = default;
    };

    /// What the whole rig contributes to the choice of a unit's event.
    struct EventChoice {
        std::array<bool, 3> hasOptionalEvents{}; ///< Flying, producing and opening.
        bool followsActions = false;
        qsizetype stageCount = 0;

        bool operator==(const EventChoice&) const = default;
    };

    /// The batch must have chains. `track` is an index in `ChainRig::tracks`.
    TrackTiming(const UnitBatch& batch, int track);

    /// Whether the track depends on the unit's clips, since they time its actions.
    [[nodiscard]] bool followsActions() const { return eventChoice && eventChoice->followsActions; }

    /// Compares all but `chainsInGraph`.
    bool operator==(const TrackTiming& other) const;

    std::vector<int> chainsInGraph; ///< The index in the track's graph of each of `chains`.
    std::vector<TimedChain> chains;
    std::vector<std::pair<AnimationEvent, int>> requests;
    std::vector<int> stages;
    ChainTiming timing = ChainTiming::Game;
    std::optional<EventChoice> eventChoice; ///< None if only shots make requests of the track.
    std::optional<int> randomStream;        ///< None if no period deviates.
};

} // namespace sandtable
