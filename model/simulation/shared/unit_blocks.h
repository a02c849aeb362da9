#pragma once

#include "model/battle/battle.h"
#include "model/geometry/lanes.h"

#include <algorithm>

namespace sandtable {

/// Visits the units in blocks of at most `laneCount`, which one pass of vector instructions takes.
template <class Visit> void forEachBlock(UnitRange units, Visit visit) {
    for (UnitNumber first = units.first; first < units.pastLast; first += laneCount) {
        visit(UnitRange{first, std::min(first + laneCount, units.pastLast)});
    }
}

/// The block that follows `block`, for prefetching. `unitCount` is the whole battle's.
inline UnitRange blockAfter(UnitRange block, int unitCount) {
    return {block.pastLast, std::min(block.pastLast + laneCount, unitCount)};
}

/// Visits each batch's share of the units.
template <class Visit> void forEachBatchIn(const Battle& battle, UnitRange units, Visit visit) {
    for (UnitNumber first = units.first; first < units.pastLast;) {
        const UnitRange own{first,
                            std::min(units.pastLast, battle.batchOf(first).units().pastLast)};
        visit(own);
        first = own.pastLast;
    }
}

} // namespace sandtable
