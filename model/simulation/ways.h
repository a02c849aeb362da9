#pragma once

#include "model/simulation/frame.h"

namespace sandtable {

/// Where each unit can go on one frame: over the ground, and round the walls that still stand.
class Ways {
public:
    /// For the step that follows the frame. Returns whether any has changed.
    bool update(const Battle& battle, const Frame& frame);

    /// Nothing is in the way of a unit in the air.
    [[nodiscard]] const Wayfinder& of(UnitNumber unit, float altitude) const {
        return altitude > 0 ? *m_battle->air : *m_ofArmy[m_battle->roster.army[unit]];
    }
    [[nodiscard]] const Wayfinder& ofCompany(CompanyNumber company) const {
        return *m_ofCompany[company];
    }

    /// Whether nothing is in any unit's way. The air is always open.
    [[nodiscard]] bool areAllOpen() const;

private:
    const Battle* m_battle = nullptr;
    std::vector<PartNumber> m_gaps; ///< The fallen parts that were in somebody's way.
    std::vector<WayfinderPtr> m_ofArmy;
    std::vector<WayfinderPtr> m_ofCompany;
};

} // namespace sandtable
