#pragma once

#include "model/chains/chain_set.h"
#include "model/units/animation_event.h"

namespace sandtable {

/// One request that a unit makes of its chain set. The record's name is the chain's.
struct StateChain : RecordOf<StateChain> {
    static const RecordType& recordType();

    Setting<AnimationEvent> event{AnimationEvent::Idle};
    Setting<QString> group; ///< Unset is the first.

    /// Its group's place in the set, if that has the group.
    [[nodiscard]] std::optional<int> groupIn(const ChainSet& set) const;
};

/// The game's own names, as far as the set has them.
std::vector<StateChain> usualRequests(const ChainSet& set);

/// Those that a template or a placement lists, itself or through its bases, or else the usual ones.
std::vector<StateChain> requestsOf(const Record& unit, const Record& project, const ChainSet& set);

/// Of the requests that the template lists, and of those that it needs and lacks.
void checkRequests(const Record& unit, const Record& project, Diagnostics& problems);

} // namespace sandtable
