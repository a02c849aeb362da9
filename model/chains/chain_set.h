#pragma once

#include "model/assets/model_record.h"
#include "model/chains/chain.h"
#include "model/platform/export.h"

namespace sandtable {

/// The state of a previewed unit from a tick on, from which a game's `ScenarioRules` make requests.
/// The game's plugin adds the flags that its rules read, such as whether the unit is moving.
struct SANDTABLE_API Situation : RecordOf<Situation> {
    static const RecordType& recordType();

    Setting<int> tick{1};
    Setting<double> built{1};
};

/// The animation graphs of one unit. Its children are `ChainGroup`s, of which the first is the root
/// group, and `Situation`s.
struct SANDTABLE_API ChainSet : RecordOf<ChainSet> {
    static const RecordType& recordType();

    Setting<Reference<ModelRecord>> model;
    Setting<ChainTiming> timing{ChainTiming::Game};
    Setting<int> fade{150}; ///< The length of a cross-fade, in milliseconds.

    [[nodiscard]] bool targetsGame() const { return *timing == ChainTiming::Game; }
};

} // namespace sandtable
