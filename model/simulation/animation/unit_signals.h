#pragma once

#include "model/battle/frame.h"
#include "model/geometry/lanes.h"
#include "model/platform/export.h"
#include "model/units/feed.h"

namespace sandtable {

/// What a unit publishes about itself, for anything that should move with it.
struct UnitSignals {
    float distance; ///< Metres run so far.
    float speed;    ///< m/s.
    float aimYaw;   ///< Degrees from the heading to the turret, or else to the aim; 0 if neither.
    float aimPitch; ///< Degrees above the horizon at which a shot would leave; 0 without an aim.
    float reload;   ///< From 0 just after a shot to 1 at the next.
    float firing;   ///< 1 while the unit attacks a target or a part, and otherwise 0.
    float health;   ///< The fraction of full health that is left.
    float altitude; ///< Metres above the ground.
    float time;     ///< Seconds since the battle began.
};

/// The `UnitSignals` of a block of units, stored as one column of lanes for each signal.
class SANDTABLE_API SignalBlock {
public:
    /// The units must belong to one batch.
    SignalBlock(const Battle& battle, const Frame& frame, UnitRange block);

    [[nodiscard]] const PerLane<float>& operator[](UnitSignal which) const {
        return m_columns[static_cast<std::size_t>(which)];
    }

private:
    PerLane<float>& column(UnitSignal which) { return m_columns[static_cast<std::size_t>(which)]; }
    void readAims(const Battle& battle, const Units& units, UnitRange block);
    void readReloads(const Battle& battle, const Frame& frame, UnitRange block);

    std::array<PerLane<float>, static_cast<std::size_t>(UnitSignal::Time) + 1> m_columns{};
};

SANDTABLE_API UnitSignals signalsOf(const Battle& battle, const Frame& frame, UnitNumber unit);

} // namespace sandtable
