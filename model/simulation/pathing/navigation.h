#pragma once

#include "model/battle/frame.h"
#include "model/navigation/flow_field.h"
#include "model/platform/export.h"

namespace sandtable {

/// Where each unit can go on one frame: over the ground, and round the walls and scenery that still
/// stand.
class SANDTABLE_API Navigation {
public:
    /// Brings the flow fields up to date for the step that follows the frame. Returns whether any
    /// have been replaced.
    bool update(const Battle& battle, const Frame& frame);

    /// The flow fields for a unit at that altitude. Nothing is in the way of a unit in the air.
    [[nodiscard]] const FlowFieldCache& of(UnitNumber unit, float altitude) const {
        return altitude > 0 ? *m_battle->airFlowFields
                            : *m_ofBatch[m_battle->constants.batch[unit]];
    }
    [[nodiscard]] const FlowFieldCache& ofArmy(ArmyNumber army) const { return *m_ofArmy[army]; }

    /// Whether nothing is in any unit's way. The air is always open.
    [[nodiscard]] bool areAllOpen() const;

private:
    const Battle* m_battle = nullptr;
    std::vector<PartNumber> m_gaps; ///< The fallen parts that used to be obstacles.
    std::vector<int> m_clearedSolids;
    std::vector<FlowFieldCachePtr> m_ofBatch;
    std::vector<FlowFieldCachePtr> m_ofArmy;
};

} // namespace sandtable
