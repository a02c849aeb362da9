#pragma once

#include "model/core/heading.h"
#include "model/simulation/frame.h"

namespace sandtable {

// Shots leave from the shoulder and are aimed at the chest. Both are shares of the body's height.
constexpr float muzzleLevel = 0.78F;
constexpr float aimLevel = 0.6F;

/// Where it looks from.
inline glm::vec3 shoulderOf(const Battle& battle, const Units& units, UnitNumber unit) {
    return units.feet(unit) + glm::vec3(0, muzzleLevel * battle.heightOf(unit), 0);
}

/// Where it is aimed at. Of a garrison, only what shows in the opening can be.
inline glm::vec3 chestOf(const Battle& battle, const Units& units, UnitNumber unit) {
    const float level = battle.armyOf(unit).firstPost ? muzzleLevel : aimLevel;
    return units.feet(unit) + glm::vec3(0, level * battle.heightOf(unit), 0);
}

/// A living unit, with all that its neighbours need to know of it.
struct alignas(32) Body {
    glm::vec2 position;
    float radius = 0;
    float heading = 0;
    float altitude = 0;
    UnitNumber unit = noUnit;
    SideNumber side = 0;
    UnitState state = UnitState::Idle;
    bool isStatic = false;
    bool isRunning = false;
    bool retargets = false; ///< The step is one of those on which it thinks afresh.

    /// For the step that follows the frame, whose keys count. Like the others in a step's loops, it
    /// is filled in place: copying a struct just after writing its members stalls the processor.
    [[gnu::always_inline]] void fill(const Battle& battle, const Frame& frame, UnitNumber number) {
        const Units& units = frame.units;
        const int step = frame.number + 1;
        const Directions& directions = battle.directionsOf(number, step);
        position = units.position[number];
        radius = battle.radiusOf(number);
        heading = units.heading[number];
        altitude = units.altitude[number];
        unit = number;
        side = directions.side;
        state = units.state[number];
        isStatic = directions.isStatic;
        isRunning = units.speed[number] != 0;
        retargets =
            step == 1 ||
            (step + battle.placeOf(number)) % battle.armyOf(number).stats.retargetSteps == 0;
    }
};

/// A unit ignores enemies that are further above or below it than this.
inline float verticalReachOf(const Battle& battle, UnitNumber unit, const Directions& directions) {
    return std::max(directions.range, battle.heightOf(unit));
}

/// The best candidate of a search so far.
struct Nearest {
    float squaredDistance = 0; ///< Before one is found, the limit, which is inclusive.
    const Body* body = nullptr;

    /// The lower unit number wins a tie.
    void consider(const Body& candidate, float candidateDistance) {
        if (candidateDistance < squaredDistance ||
            (candidateDistance == squaredDistance && (!body || candidate.unit < body->unit))) {
            squaredDistance = candidateDistance;
            body = &candidate;
        }
    }
};

} // namespace sandtable
