#pragma once

#include "model/chains/chain_set.h"
#include "model/platform/export.h"
#include "model/units/animation_event.h"

namespace sandtable {

/// A chain that a unit requests of its chain set on an event. The record's name is the chain's.
struct SANDTABLE_API StateChain : RecordOf<StateChain> {
    static const RecordType& recordType();

    Setting<AnimationEvent> event{AnimationEvent::Idle};
    Setting<QString> group; ///< Unset means the set's first group.

    /// Returns the index of the group in the set, or none if the set lacks it.
    [[nodiscard]] std::optional<int> groupIn(const ChainSet& set) const;
};

/// Returns the default requests: the game's standard chain names, or those of the soldier preset,
/// where the set has them.
std::vector<StateChain> usualRequests(const ChainSet& set);

/// Returns the requests that a template or a placement lists or inherits, or else the default ones.
SANDTABLE_API std::vector<StateChain> requestsOf(const Record& unit, const Record& project,
                                                 const ChainSet& set);

/// Warns of a template's requests that cannot play, and of a missing request for running.
void checkRequests(const Record& unit, const Record& project, Diagnostics& problems);

} // namespace sandtable
