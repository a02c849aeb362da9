#pragma once

#include "model/battle/frame.h"
#include "model/geometry/heading.h"

namespace sandtable {

/// Two units count as close within this multiple of the sum of their radii.
constexpr float contactFactor = 1.5F;

/// A living unit, with all that its neighbours need to know of it.
struct alignas(32) SpatialEntry {
    glm::vec2 position;
    float radius = 0;
    float heading = 0;
    float altitude = 0;
    UnitNumber unit = noUnit;
    SideNumber side = 0;
    UnitState state = UnitState::Idle;
    bool isStatic = false;
    bool isRunning = false;
    bool retargets = false; ///< The unit chooses its target afresh on this step.

    /// Fills the entry for the step that follows the frame, with that step's keys. Like other
    /// structs in a step's loops, it is filled in place: copying a struct just after writing its
    /// members stalls the processor.
    [[gnu::always_inline]] void fill(const Battle& battle, const Frame& frame, UnitNumber number) {
        const Units& units = frame.units;
        const int step = frame.number + 1;
        const KeyedProperties keyed = battle.keyedPropertiesOf(number, step);
        position = units.position[number];
        radius = battle.radiusOf(number);
        heading = units.heading[number];
        altitude = units.altitude[number];
        unit = number;
        side = keyed.side;
        state = units.state[number];
        isStatic = keyed.isStatic;
        isRunning = units.speed[number] != 0;
        retargets =
            step == 1 ||
            (step + battle.indexInArmy(number)) % battle.batchOf(number).stats.retargetSteps == 0;
    }
};

/// A unit ignores enemies that are further above or below it than this.
inline float verticalReachOf(const Battle& battle, UnitNumber unit, const KeyedProperties& keyed) {
    return std::max(keyed.range, battle.heightOf(unit));
}

/// The best candidate of a search so far.
struct Nearest {
    float squaredDistance = 0; ///< Until a candidate is found, the inclusive limit of the search.
    const SpatialEntry* entry = nullptr;

    /// The lower unit number wins a tie.
    void consider(const SpatialEntry& candidate, float candidateDistance) {
        if (candidateDistance < squaredDistance ||
            (candidateDistance == squaredDistance && (!entry || candidate.unit < entry->unit))) {
            squaredDistance = candidateDistance;
            entry = &candidate;
        }
    }
};

} // namespace sandtable
