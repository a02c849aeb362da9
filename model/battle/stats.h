#pragma once

#include "model/platform/export.h"
#include "model/units/unit_traits.h"

namespace sandtable {

/// Reads a record's number in single precision, in which a step computes.
inline float toFloat(const Setting<double>& setting) {
    return static_cast<float>(*setting);
}

/// A unit whose range is less than this many metres fights hand to hand, even if it shoots.
constexpr float handToHandRange = 4;

/// A batch's traits with the inherited ones filled in, and a few values that are derived from them.
/// A new member of `UnitTraits` is thereby read by the step and compared by `firstDifference`.
/// The traits that keys can change must be read from `KeyedProperties` instead.
struct SANDTABLE_API Stats : UnitTraits {
    /// The references to other records are left empty, since `Appearance` holds what they lead to.
    Stats(const UnitTraits& traits, double fps);

    [[nodiscard]] bool isHandToHand() const { return *melee || toFloat(range) < handToHandRange; }
    /// Whether both have a mass, and this one at least twice the other's.
    [[nodiscard]] bool outweighs(const Stats& other) const {
        return mass.isSet() && other.mass.isSet() && *mass >= 2 * *other.mass;
    }

    float turnPerStep;   ///< Degrees by which the body can turn in one step.
    float turretPerStep; ///< Degrees by which the turret can turn in one step; 0 without a turret.
    int retargetSteps;   ///< Steps from one choice of target to the next; at least 1.
    /// Metres from the middle of a long body to the centre of its round end; 0 for a round body.
    float halfAxis;
    /// The unit moves by a velocity and looks ahead, rather than by the rules of a plain swarm.
    bool hasInertia;

    bool operator==(const Stats&) const = default;
};

} // namespace sandtable
