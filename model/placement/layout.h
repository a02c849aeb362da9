#pragma once

#include "model/navigation/flow_field.h"
#include "model/placement/shape.h"
#include "model/placement/spot.h"

namespace sandtable {

/// What a layout has to respect.
struct Site {
    const FlowFieldCache& navigation;   ///< Of the troops with the lowest slope limit.
    float widestBody = 0;               ///< Metres across.
    const Heightmap* density = nullptr; ///< For a density map; null is even.
};

/// A placement's units in order, on ground that they may stand on and clear of each other, unless
/// a line's step says otherwise. It depends on no other placement, nor on the project's seed.
std::vector<Spot> layOut(const Placement& placement, const Site& site, Diagnostics& problems);

/// Which of some weighted troops stands at a place of the layout. Any run of places has them in
/// close to those proportions.
std::size_t componentAt(int place, const std::vector<double>& weights);

} // namespace sandtable
