#pragma once

#include "model/navigation/flow_field.h"
#include "model/placement/shape.h"
#include "model/placement/spot.h"

namespace sandtable {

/// The ground and the sizes that constrain the layout of an army.
struct LayoutConstraints {
    const FlowFieldCache& flowFields;   ///< For the army component with the lowest slope limit.
    float widestBody = 0;               ///< The diameter of the widest unit, in metres.
    const Heightmap* density = nullptr; ///< The density map, or null for an even spread.
};

/// Returns where a placement's units start, in order. They stand on allowed ground and clear of
/// each other, unless a line's step says otherwise. The result depends on no other placement, nor
/// on the project's seed.
std::vector<Spot> layOut(const Placement& placement, const LayoutConstraints& site,
                         Diagnostics& problems);

/// Returns the index of the army component that stands at a place in the layout. Any run of
/// consecutive places holds the components in close to the proportions of `weights`.
std::size_t componentAt(int place, const std::vector<double>& weights);

} // namespace sandtable
