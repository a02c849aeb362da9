#pragma once

#include "model/battle/frame.h"
#include "model/platform/export.h"

namespace sandtable {

/// What the timeline plots of one frame.
struct SANDTABLE_API FrameSummary {
    FrameSummary(const Battle& battle, const Frame& frame);

    Survivors survivors;
    std::optional<SideNumber> winner;
    /// By army, `MoraleState::level`, or 0 once it is dead. It is empty in a battle without
    /// tactics.
    std::vector<float> morale;

    bool operator==(const FrameSummary&) const = default;
};

} // namespace sandtable
