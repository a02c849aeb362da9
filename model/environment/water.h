#pragma once

#include "model/environment/control_point.h"
#include "model/terrain/heightfield.h"

namespace sandtable {

/// A river along its `ControlPoint`s, or without any a level to which the whole terrain is flooded.
struct SANDTABLE_API Water : RecordOf<Water> {
    static const RecordType& recordType();

    Setting<double> level{0}; ///< If unset, a river follows the ground downhill.
    Setting<double> width{12};
    Setting<double> depth{2};
    Setting<QColor> color{QColor(0x1f, 0x5a, 0x6e)};
};

/// Floods the ground to the water's level, or carves its river's bed and fills it.
SANDTABLE_API void addWater(const Water& water, Heightfield& ground);

/// Corrects the rivers' depths for a change of the ground's height, so that their surfaces stay
/// where they were.
SANDTABLE_API void keepRiverLevels(const Heightfield& before, Heightfield& ground);

} // namespace sandtable
