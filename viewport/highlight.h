#pragma once

#include "model/simulation/battle.h"

#include <set>

namespace sandtable {

/// What the viewport shows as selected.
struct Highlight {
    std::set<RecordId> placements;
    UnitNumber unit = noUnit; ///< The one soldier that was clicked.

    /// 0 for a unit that is not selected, 1 for the clicked one, and a half for its comrades.
    [[nodiscard]] float strength(const Battle& battle, UnitNumber each) const {
        return each == unit                                         ? 1.0F
               : placements.contains(battle.armyOf(each).placement) ? 0.5F
                                                                    : 0.0F;
    }
};

} // namespace sandtable
